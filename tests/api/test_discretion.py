"""What the GM prepares with conditions and powers changes nothing that a player can read."""

import re

import pytest

from tests.api.client import in_process, open_table
from tests.printing.reading import text_of
from tests.table.evening import GAMES

CONDITIONS = [
    {"name": "Zmarque", "secret": True, "checks": -2, "lasts": "1d3 days"},
    {"name": "Zécailles", "protection": 3},
]
POWERS = [
    {"name": "Zporteur", "trigger": "always", "condition": "Zmarque"},
    {"name": "Zcontagion", "trigger": "hit", "condition": "Zmarque"},
    {"name": "Zcuirasse", "trigger": "always", "condition": "Zécailles"},
    {"name": "Zsouffle", "damage": "2d6", "text": "Ztexte"},
]


class Party:
    def __init__(self, http, game):
        self.http, self.gm = http, open_table(http, game)
        characters = self.gm.ok("GET")["characters"]
        self.hero, self.foe = (
            next(x["id"] for x in characters if x["role"] == role) for role in ("player", "foe")
        )
        self.game, self.player = game, self.gm.join("Zoé")
        self.player.ok("PATCH", f"seats/{self.player.seat}", {"character": self.hero})
        # A slip, which the editor would correct to the nearest power that it knows.
        self.paper = seen(self.gm, self.hero)["sheet"] | {"powers": [{"name": "Zsoufle"}]}

    def write(self, conditions=(), powers=(), **fields):
        rules = self.gm.ok("GET")["rules"]
        changes = {"conditions": [*rules["conditions"], *conditions], "powers": [*rules["powers"], *powers]}
        self.gm.send("set_rules", changes=changes, **fields)

    def give(self, character, *names):
        held = seen(self.gm, character)["sheet"]["powers"]
        self.gm.send(
            "edit", character=character, changes={"sheet.powers": held + [{"name": x} for x in names]}
        )

    def afflict(self, character, **values):
        self.gm.send("act", action="add-effect", character=character, values=values)

    def fetch(self, caller, path, draft=None):
        method, path = "POST" if draft else "GET", path.format(table=self.gm.table)
        response = self.http.request(method, path, json=draft, headers=caller.headers)
        assert response.status_code == 200, response.text
        return response

    def readable(self, caller):
        pages = (
            "/api/v1/tables/{table}",
            "/api/v1/tables/{table}/log",
            f"/api/v1/tables/{{table}}/characters/{self.hero}/offers",
            f"/tables/{{table}}/characters/{self.hero}/sheet.toml",
            f"/rules/{self.game}?table={{table}}",
        )
        drafts = (
            {"dialog": "paper", "sheet": self.paper},
            {"dialog": "rule", "rule": "powers"},
            {"dialog": "conditions", "character": self.hero},
            {"dialog": "conditions", "character": self.foe},
        )
        found = {path: self.fetch(caller, path).text for path in pages}
        found["sheet"] = self.fetch(self.gm, f"/tables/{{table}}/as/{self.hero}?tab=sheet").text
        for index, draft in enumerate(drafts):
            page = self.fetch(caller, "/tables/{table}/dialog", draft).text
            found[f"{draft['dialog']} {index}"] = re.sub(r"tab&#34;: &#34;\w+", "", page)
        return found

    def prepare_secrets(self):
        self.write(CONDITIONS, POWERS)
        self.give(self.hero, "Zporteur", "Zcontagion")
        self.give(self.foe, "Zcuirasse", "Zsouffle")
        self.afflict(self.hero, condition="Zmarque")
        self.afflict(self.foe, condition="Zmarque")


def seen(caller, character):
    return next(each for each in caller.ok("GET")["characters"] if each["id"] == character)


@pytest.fixture(scope="module")
def http():
    with in_process() as http:
        yield http


@pytest.mark.parametrize("game", GAMES)
def test_a_player_reads_the_same_before_and_after_the_gms_secrets(http, game):
    party = Party(http, game)
    before = party.readable(party.player)
    party.prepare_secrets()
    for usual in party.gm.ok("GET")["rules"]["conditions"]:
        if usual["secret"]:
            party.gm.send("set_rules", renames={"conditions": {usual["name"]: f"{usual['name']} bis"}})
    after = party.readable(party.player)
    assert [place for place in before if before[place] != after[place]] == []

    (badge,) = seen(party.gm, party.hero)["conditions"]
    assert (badge["label"], badge["secret"]) == ("Zmarque bis", True)
    assert "Zporteur" in party.fetch(party.gm, f"/tables/{{table}}?selected={party.hero}").text


def test_a_heros_printed_sheet_holds_no_secret_whoever_prints_it(http):
    party = Party(http, "imputrescibles")
    party.prepare_secrets()
    party.give(party.hero, "Zsouffle")

    def printed(path):
        words = text_of(party.fetch(party.gm, f"/tables/{{table}}/{path}.pdf").content)
        return set(re.findall("zmarque|zporteur|zsouffle|zcuirasse", words))

    assert printed(f"characters/{party.hero}/sheet") == {"zsouffle"}
    assert printed("stat-blocks") == {"zmarque", "zsouffle", "zcuirasse"}


def test_a_heros_power_is_published_without_the_secret_that_it_leads_to(http):
    party = Party(http, "imputrescibles")
    fever = {"name": "Fièvre jaune", "checks": -1, "lasts": "1 day", "then": "Zmarque"}
    dart = {"name": "Fléchette", "damage": "1", "condition": "Zmarque"}
    party.write([*CONDITIONS, fever], [dart, {"name": "Miasme", "condition": "Fièvre jaune"}])
    party.give(party.hero, "Fléchette", "Miasme")
    rules = party.player.ok("GET")["rules"]
    assert {"Fléchette", "Miasme"} <= {each["name"] for each in rules["powers"]}
    assert "Fièvre jaune" in [each["name"] for each in rules["conditions"]]
    assert [place for place, page in party.readable(party.player).items() if "Zmarque" in page] == []


def test_a_foes_badge_gives_none_of_its_hidden_numbers(http):
    party = Party(http, "imputrescibles")
    rage = {"name": "Furie", "attacks": "@force + 30", "lasts": "@force hours"}
    party.write([rage])
    changes = {"sheet.ranks.force": 5, "profile.numbers_hidden": True}
    party.gm.send("edit", character=party.foe, changes=changes)
    party.afflict(party.foe, condition="Furie")
    party.afflict(party.foe, name="À couvert", value=17)

    furious, covered = seen(party.gm, party.foe)["conditions"]
    assert "+35" in furious["does"]
    assert (furious["left"].split(), covered["label"]) == (["5", "heures"], "À couvert +17")
    bare = {"secret": False, "left": None, "text": None, "does": None}
    assert seen(party.player, party.foe)["conditions"] == [
        {"name": name, "label": name, **bare} for name in ("Furie", "À couvert")
    ]
    said = [x["text"] for card in party.player.log() for x in card["lines"] if x["kind"] == "note"]
    assert [words.split(": ")[1] for words in said] == ["Furie.", "À couvert."]
