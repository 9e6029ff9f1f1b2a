"""A GM's own book for each game: a foe, with a weapon and a venom that no table has."""

import json
import re
from html import unescape

from paravent.engine.registry import find_game
from paravent.engine.sheets.codec import encode
from tests.api.client import HOST_KEY, Caller

VENOM = {"name": "Bave noire", "trigger": "hit", "condition": "Englué", "lasts": "2 rounds"}
STUCK = {"name": "Englué", "checks": -1}
BASES = {
    "evolution1": "voyou",
    "evolution2": "voyou",
    "imputrescibles": "truand",
    "simulacres": "moyen",
    "virrouge": "pillard",
}


def usual_rules(game_id):
    return encode(find_game(game_id).rules_type())


def weapon(game_id, name="Fléau d'os", **fields):
    usual = usual_rules(game_id)["weapons"][2]
    return usual | {"name": name, "tags": ["os"]} | ({"price": 12} if "price" in usual else {}) | fields


def carried(game_id, name):
    return name if game_id == "simulacres" else {"name": name}


def foe(game_id, name="Goulafre", **fields):
    game = find_game(game_id)
    sheet = encode(game.character("", game.foes[BASES[game_id]]["sheet"]).sheet)
    own = {"weapons": [carried(game_id, "Fléau d'os")], "powers": [{"name": "Bave noire"}]}
    return {"name": name, "sheet": sheet | own | fields}


def book(game_id):
    return {
        "foes": [foe(game_id)],
        "weapons": [weapon(game_id), weapon(game_id, "Serpe")],
        "powers": [VENOM],
        "conditions": [STUCK],
    }


class Library(Caller):
    """It takes commands as a table does."""

    def __init__(self, http, game_id):
        super().__init__(http, HOST_KEY, http.app.state.club.library(find_game(game_id)).id)
        self.game, self.path = game_id, f"/library/{game_id}"

    def add(self, **rows):
        return self.ok("POST", self.path, rows)

    def read(self):
        return self.ok("GET", self.path)

    def keep(self, gm, **fields):
        return self.call("POST", f"{self.path}/keep", {"table": gm.table, **fields})

    def upload(self, content, **params):
        return self.call("POST", f"{self.path}/import", content=content, params=params)


def names(rows):
    return [row["name"] for row in rows]


def row_at(gm, listed, name):
    return next((row for row in gm.ok("GET")["rules"][listed] if row["name"] == name), None)


def character(gm, name):
    return next(each for each in gm.ok("GET")["characters"] if each["name"].startswith(name))


def hero(gm):
    return next(each for each in gm.ok("GET")["characters"] if each["role"] == "player")


def state_of(gm):
    return gm.http.app.state.club.table(gm.table).state


def dialog(gm, name, /, **draft):
    response = gm.http.post(f"/tables/{gm.table}/dialog", json={"dialog": name, **draft}, headers=gm.headers)
    assert response.status_code == 200, response.text
    return response.text


def said(card):
    return " ".join(line["text"] for line in card["lines"] if line["kind"] == "note")


def send_from(gm, form):
    """Presses a dialog's main button."""
    return gm.send(**json.loads(unescape(re.search('data-sends="(.*?)"', form)[1])))
