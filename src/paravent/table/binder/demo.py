"""The short scenario that a demo table comes with, from its game's `data/scenario` folder."""

import re
import tomllib
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from paravent.engine import Game
from paravent.engine.places.layout import Layout
from paravent.engine.world.clock import HOUR
from paravent.language import Language, fold
from paravent.table.binder.images import Image
from paravent.table.binder.pages import Indexed, Page
from paravent.table.binder.pictures import Picture, developed
from paravent.table.binder.story import Counter, Story
from paravent.table.commands.encounters import read_foes
from paravent.table.state import State
from paravent.table.storage.binder_lines import Arriving, ArrivingImage, ArrivingPage

_PLAN = "plan.jpg"
_COUNTS_TO = 3


class Demo(NamedTuple):
    state: State
    binder: list[Arriving]


def with_scenario(game: Game, state: State, language: Language) -> Demo:
    """A game that has none keeps an empty binder."""
    folder = game.folder / "data" / "scenario"
    if not folder.is_dir():
        return Demo(state, [])
    settings = tomllib.loads((folder / "table.toml").read_text(encoding="utf-8"))
    words, plan = settings[language], _plan(folder)
    image, places = Image.of(plan, _PLAN), words["places"]
    foes = read_foes(game, state, settings["foes"])
    arrival = {"place": places[settings["arrival"]], "morale": settings.get("morale", "fearless")}
    story = Story(
        spots={image.id: {place: (x, y) for place, (x, y) in zip(places, settings["spots"], strict=True)}},
        counters={fold(words["counter"]): Counter(words["counter"], 0, _COUNTS_TO)},
    )
    heroes = {id: profile for id, profile in state.profiles.items() if profile.role == "player"}
    # Its foes come with its encounter: those of a bare demo would stand among the heroes all evening.
    party = {id: state.world[id] for id in heroes}
    prepared = replace(
        state,
        everyone=replace(state.everyone, characters=party, clock=settings.get("hour", 0) * HOUR),
        profiles=heroes,
        story=story,
        encounters={words["encounter"]: tuple(replace(each, automatic=True, **arrival) for each in foes)},
        grounds={words["encounter"]: Layout.of(places)},
    )
    _, *parts = re.split(r"(?m)^# (.+)\n", (folder / f"{language}.md").read_text(encoding="utf-8"))
    pages = [
        Page.new(title, text.strip() + "\n", words["folder"])
        for title, text in zip(parts[::2], parts[1::2], strict=True)
    ]
    return Demo(prepared, [ArrivingImage(image, plan), *(ArrivingPage(x, Indexed.of(x), []) for x in pages)])


@cache
def _plan(folder: Path) -> Picture:
    return developed((folder / _PLAN).read_bytes(), is_a_copy=True)
