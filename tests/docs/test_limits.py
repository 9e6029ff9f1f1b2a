"""The page of limits gives the code's own figures."""

import re

from pydantic import TypeAdapter

from paravent import typesetter
from paravent.dice import limits as dice
from paravent.dice.odds.cost import MAX_DIGITS
from paravent.engine.actions import belongings, improvising
from paravent.engine.fight import headcount
from paravent.engine.places import layout
from paravent.engine.powers import conditions, repertoire, waiting
from paravent.engine.sheets import schema
from paravent.engine.world import clock, frozen
from paravent.files import documents, grids, reader
from paravent.files.library import LARGEST_LIBRARY
from paravent.files.lists import weighing
from paravent.files.stat_blocks import reading
from paravent.forecast import advice, matchup, running
from paravent.language import files
from paravent.table.access import door, lobby
from paravent.table.binder import images, pages, pictures, vault
from paravent.table.commands import acting, bestiary, encounters, fighting, keeping_checks, newcomers, shapes
from paravent.table.commands.story import counting, talking
from paravent.table.differences import labels
from paravent.table.storage import archive, backups, log
from paravent.web.api import printouts, seats
from paravent.web.dialogs import kept_drafts
from paravent.web.http import guards, limits
from paravent.web.lab import address, worker
from tests.docs.pages import DOCS


def longest(text_type):
    return TypeAdapter(text_type).json_schema()["maxLength"]


def rate(limit):
    return limit.burst, limit.per_second


FIGURES = {
    "characters in a formula": dice.MAX_CHARACTERS,
    "levels of brackets": dice.MAX_BRACKET_DEPTH,
    "dice in one roll": dice.MAX_DICE,
    "rolls of one formula": dice.MAX_REPEATS,
    "sides of a die": dice.MAX_SIDES,
    "digits in a fraction": MAX_DIGITS,
    "players": door.MOST_PLAYERS,
    '"C\'est moi" requests': door.MOST_KNOCKS,
    "minutes that such a request waits": lobby.PATIENCE / 60,
    "characters": newcomers.MOST_CHARACTERS,
    "foes in the GM's bestiary": bestiary.MOST_MODELS,
    "saved encounters": encounters.MOST_ENCOUNTERS,
    "saved checks": keeping_checks.MOST_SAVED_CHECKS,
    "foes of one kind": headcount.MOST_OF_A_KIND,
    "foes in a list": headcount.MOST_LISTED,
    "characters in a typed list": encounters.LONGEST_LIST,
    "rows in a list of the house rules": schema.MOST_LISTED,
    "sides in a fight": frozen.MOST_SIDES,
    "waiting actions": acting.MOST_PENDING,
    "days that pass": fighting.LONGEST_WAIT / clock.DAY,
    "characters in a name": longest(shapes.Name),
    "characters in a label": longest(shapes.Label),
    "characters in a seat's notes": longest(seats.SeatChanges.__annotations__["notes"]),
    "changes listed": labels.MOST_LINES,
    "places": layout.MOST_PLACES,
    "pages": pages.MOST_PAGES,
    "characters in a page": pages.LONGEST_PAGE,
    "earlier versions": pages.MOST_VERSIONS,
    "images": images.MOST_IMAGES,
    "MB of images": images.MOST_BYTES / 1e6,
    "images that one player": images.MOST_OF_A_PLAYER,
    "MB in an image": pictures.LARGEST_IMAGE / 1e6,
    "millions of pixels": pictures.MOST_PIXELS / 1e6,
    "MB in a vault's zip": vault.LARGEST_VAULT / 1e6,
    "MB in a vault once": vault.LARGEST_UNPACKED / 1e6,
    "MB of text": vault.MOST_TEXT / 1e6,
    "files in a vault": vault.MOST_FILES,
    "pages in one PDF": printouts.MOST_PRINTED_PAGES,
    "characters in a message": talking.LONGEST_MESSAGE,
    "counters": counting.MOST_COUNTERS,
    "reminders": counting.MOST_REMINDERS,
    "drafts set aside": kept_drafts.MOST_SET_ASIDE,
    "rows in a list of a sheet": schema.MOST_ROWS,
    "pinned favourites": keeping_checks.MOST_PINS,
    'letters in "Autre chose"': improvising.LONGEST_TEXT,
    "named modifiers": conditions.MOST_EFFECTS,
    "extra attacks": repertoire.MOST_EXTRA_ATTACKS,
    "beats": waiting.MOST_TICKS,
    "kinds of belongings": belongings.MOST_KINDS,
    "belongings of one kind": belongings.MOST_OF_ONE,
    "fighters": matchup.MOST_FIGHTERS,
    "rounds": matchup.MOST_ROUNDS,
    "fights asked for": running.MOST_FIGHTS,
    "moves that advice tries": advice.MOST_OPTIONS,
    "series": len(address.LETTERS),
    "pages being worked out": worker.MOST_WAITING,
    "kB in a TOML or CSV file": documents.LARGEST_FILE / 1e3,
    "rows": grids.MOST_ROWS,
    "columns": grids.MOST_COLUMNS,
    "sheets or tables": grids.MOST_TABLES,
    "rows in all": grids.MOST_ROWS_IN_ALL,
    "MB in a workbook": weighing.LARGEST_UNPACKED / 1e6,
    "cells that a workbook spans": weighing.MOST_CELLS,
    "problems": reader.MOST_PROBLEMS,
    "characters in a text": reading.MOST_CHARACTERS,
    "creatures in it": reading.MOST_CREATURES,
    "MB in a scenario": files.LARGEST_FILE / 1e6,
    "MB in a library's file": LARGEST_LIBRARY / 1e6,
    "MB in an exported table": archive.LARGEST_FILE / 1e6,
    "MB once unpacked": archive.LARGEST_UNPACKED / 1e6,
    "MB in one of its lines": archive.LONGEST_LINE / 1e6,
    "latest ones": backups.KEPT_LATEST,
    "days that keep": backups.KEPT_DAYS,
    "months that keep": backups.KEPT_MONTHS,
    "seconds to typeset": typesetter.MOST_SECONDS,
    "MB of memory": typesetter.MOST_MEGABYTES,
    "printouts waiting": printouts.MOST_WAITING,
    "MB in a request": guards.LARGEST_BODY / 1e6,
    "entries in a page": log.PAGE,
    "commands": rate(limits.COMMANDS),
    "joins": rate(limits.JOINS),
    "PDFs": rate(limits.PRINTOUTS),
    "sockets of one seat": limits.MOST_SOCKETS_A_SEAT,
    "sockets in all": limits.MOST_SOCKETS,
    "connections": limits.MOST_CONNECTIONS,
    "seconds that a connection": limits.SECONDS_TO_ASK,
    "bytes in a message": limits.LARGEST_SOCKET_MESSAGE,
    "new seats": door.MOST_PLAYERS_A_VISITOR,
    "knocks waiting": door.MOST_KNOCKS_A_VISITOR,
    "pages that need no token": rate(limits.OPEN_PAGES),
    "pages of the lab": limits.MOST_LAB_PAGES_A_VISITOR,
    "PDFs waiting": limits.MOST_PRINTOUTS_A_VISITOR,
    "sockets (": limits.MOST_SOCKETS_A_VISITOR,
    "connections, idle or not": limits.MOST_CONNECTIONS_A_VISITOR,
    "requests and sockets": limits.MOST_BY_TUNNEL,
    "those of one visitor": limits.MOST_BY_TUNNEL_A_VISITOR,
    "requests of one visitor": rate(limits.REQUESTS_BY_TUNNEL),
}


def test_each_row_gives_the_figure_of_the_code():
    rows = re.findall(r"^\| .+ \| (.+) \| (\d.*) \|$", (DOCS / "limits.md").read_text("utf-8"), re.MULTILINE)
    for (limit, written), (start, figure) in zip(rows, FIGURES.items(), strict=True):
        assert limit.startswith(start)
        numbers = tuple(map(int, re.findall(r"\d+", written.replace(",", ""))))
        assert numbers == (figure if isinstance(figure, tuple) else (figure,)), limit
