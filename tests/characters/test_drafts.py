"""Drafts, sheets that wait for the GM, and what players learn of an arrival: through dialogs and commands."""

import json
import re
from html import unescape

import pytest

from tests.api.client import command, open_table, refusal

RANKS = ("force", "agilite", "constitution", "perception", "esprit", "presence")
TOO_GOOD = {"ranks": dict.fromkeys(RANKS, 6)}


@pytest.fixture
def zoe(gm):
    return gm.join("Zoé")


class Tab:
    """An open dialog, which sends its draft back with each change, as the page does."""

    def __init__(self, caller, dialog, **opening):
        self.caller, self.draft = caller, {"dialog": dialog, **(opening or {"resumes": True})}
        self.set()

    def set(self, changes=None, hears=True):
        for path, value in (changes or {}).items():
            *steps, name = path.split(".")
            holder = self.draft
            for step in steps:
                holder = holder[step]
            holder[name] = value
        url = f"/tables/{self.caller.table}/dialog"
        answer = self.caller.http.post(url, json=self.draft, headers=self.caller.headers)
        assert answer.is_success, answer.text
        if hears:
            self.html = answer.text
            self.draft = self._data("draft", "<form")
        return self

    def _data(self, name, after):
        markup = self.html[self.html.index(after) :]
        return json.loads(unescape(re.search(f'data-{name}="([^"]*)"', markup)[1]))

    def tap(self, id):
        return self.set(self._data("set", f'id="{id}'))

    def send(self):
        return self.caller.send(**self._data("sends", 'id="send"'))


def own(player):
    view = player.ok("GET")
    return next(each for each in view["characters"] if each["id"] == view["seat"]["character"])


def test_only_the_draft_that_was_used_ends(gm):
    Tab(gm, "paper").set({"name": "À moitié"})
    guided = Tab(gm, "creation").set({"name": "Guidée"})
    gm.send("create_character", name="Importée", sheet=TOO_GOOD)
    assert Tab(gm, "creation").draft["name"] == "Guidée"
    forgotten = Tab(gm, "creation")
    guided.tap("surprise").send()
    forgotten.set()
    assert [Tab(gm, dialog).draft["name"] for dialog in ("paper", "creation")] == ["À moitié", None]


@pytest.mark.parametrize("dialog", ["creation", "paper"])
def test_starting_over_can_be_undone_even_later(zoe, dialog):
    tab = Tab(zoe, dialog).set({"name": "Première"})
    tab.tap("surprise") if dialog == "creation" else tab.set({"sheet.ranks.force": 5})
    work = tab.draft["base"]
    assert tab.tap("start-over").draft["name"] is None
    tab.set({"name": "Seconde"})
    later = Tab(zoe, dialog).tap("version-")
    assert later.draft["base"] == work
    assert later.tap("version-").draft["name"] == "Seconde"


def test_two_tabs_keep_what_each_typed(zoe):
    first, second = Tab(zoe, "paper"), Tab(zoe, "paper")
    first.set({"sheet.ranks.force": 5})
    second.set()  # Any news from the table redraws it.
    first.set({"name": "Hercule"})
    second.set({"sheet.ranks.esprit": 4}, hears=False)
    second.set({"sheet.ranks.presence": 3})
    for tab in (first.set(), second, Tab(zoe, "paper")):
        ranks = tab.draft["sheet"]["ranks"]
        assert (tab.draft["name"], ranks["force"], ranks["esprit"], ranks["presence"]) == ("Hercule", 5, 4, 3)
        assert "version-" not in tab.html


def test_a_clash_between_tabs_keeps_both_versions(zoe):
    first, second = Tab(zoe, "paper"), Tab(zoe, "paper")
    first.set({"name": "Hercule"})
    assert second.set({"name": "Atlas"}).draft["name"] == "Atlas"
    assert first.set().tap("version-").draft["name"] == "Hercule"
    assert "Atlas" in first.html


def test_a_tab_that_missed_its_own_answers_does_not_clash_with_itself(zoe):
    tab = Tab(zoe, "paper")
    usual = tab.draft["sheet"]["ranks"]["force"]
    tab.set({"name": "Her", "sheet.ranks.force": 5}, hears=False)
    tab.set({"name": "Hercule", "sheet.ranks.force": usual})
    assert (tab.draft["name"], tab.draft["sheet"]["ranks"]["force"]) == ("Hercule", usual)
    assert "version-" not in tab.html


def test_each_request_for_a_correction_is_told_in_full(gm, zoe):
    zoe.send("create_character", name="Hercule", sheet=TOO_GOOD)
    hero, long = own(zoe)["id"], "Baisse la Force, puis revois toutes les compétences"
    for comment, sentence in [
        ("Trop fort", "Le MJ demande une correction : « Trop fort »"),
        (long, f"Le MJ demande une correction : « {long} »"),
        ("", "Le MJ ne demande plus de correction."),
    ]:
        card = gm.send("edit", character=hero, changes={"profile.sent_back": comment})
        assert [line["text"].replace("\u00a0", " ") for line in card["lines"]] == [sentence]


def test_a_sheet_goes_back_and_forth_and_keeps_what_the_gm_changed(gm, zoe):
    zoe.send("create_character", name="Hercule", sheet=TOO_GOOD)
    hero, max_ = own(zoe)["id"], gm.join("Max")
    Tab(gm, "send-back", character=hero).set({"comment": "Trop fort"}).send()
    tab = Tab(zoe, "revision", character=hero)
    assert "Trop fort" in tab.html
    assert "Trop fort" not in json.dumps([max_.ok("GET"), max_.log()])
    tab.set({"sheet.ranks.force": 4})
    gm.send("edit", character=hero, changes={"sheet.ranks.esprit": 2})
    tab.send()
    now = own(zoe)
    assert (now["id"], now["name"], now["profile"]["sent_back"]) == (hero, "Hercule", "")
    assert now["sheet"]["ranks"] == TOO_GOOD["ranks"] | {"force": 4, "esprit": 2}
    assert now["profile"]["unapproved"]
    assert len(max_.log()) == 1


def test_a_guided_character_reopens_on_its_choices_and_stops_waiting_once_legal(gm, zoe):
    Tab(zoe, "creation").set({"name": "Pressée", "step": 99}).send()
    hero = own(zoe)["id"]
    tab = Tab(zoe, "revision", character=hero)
    assert (tab.draft["dialog"], tab.draft["name"]) == ("creation", "Pressée")
    tab.tap("surprise").send()
    assert (own(zoe)["id"], own(zoe)["profile"]["unapproved"]) == (hero, False)
    again = command("create_character", name="Hercule", sheet=TOO_GOOD, revises=hero)
    assert refusal(zoe.call("POST", "commands", again)) == (409, "already-approved")
    assert refusal(gm.join("Max").call("POST", "commands", again)) == (404, "no-such-character")


@pytest.mark.parametrize(
    ("arrives_as", "objected", "seen"), [("new", True, [[]]), ("played", False, [[]]), ("foe", False, [])]
)
def test_players_read_at_most_that_a_veteran_arrives(gm, zoe, arrives_as, objected, seen):
    tab = Tab(gm, "paper").set(
        {"name": "Vétéran", "sheet.ranks": TOO_GOOD["ranks"], "arrives_as": arrives_as}
    )
    assert ('id="objections"' in tab.html, bool(tab.send()["lines"])) == (objected, objected)
    assert [card["lines"] for card in zoe.log()] == seen


@pytest.mark.parametrize("role", ["foe", "player"])
def test_a_character_arrives_with_its_secrets_from_the_gm_alone(gm, zoe, role):
    secrets, before = (
        {"hidden": True, "numbers_hidden": True, "automatic": True, "alias": "Ombre"},
        zoe.ok("GET"),
    )
    gm.send("create_character", name="Traître", sheet={}, role=role, **secrets)
    (profile,) = (each["profile"] for each in gm.ok("GET")["characters"] if each["name"] == "Traître")
    assert secrets.items() <= profile.items()
    assert (zoe.ok("GET"), zoe.log()) == (before, [])
    for name, value in (secrets | {"played": True}).items():
        hers = command("create_character", name="Zoé", sheet=TOO_GOOD, **{name: value})
        assert refusal(zoe.call("POST", "commands", hers)) == (403, "gm-only")


def test_a_hidden_namesake_does_not_show_in_a_new_characters_name(gm, zoe):
    gm.send("add_character", name="Hercule", role="foe", hidden=True)
    assert "2" not in zoe.send("create_character", name="Hercule", sheet=TOO_GOOD)["title"]
    assert own(zoe)["name"] == "Hercule"


def test_a_paper_sheet_says_beforehand_that_an_unlisted_name_will_make_it_wait(zoe):
    tab = Tab(zoe, "paper").set({"name": "Hercule", "sheet.weapons": [{"name": "Revolvre"}]})
    assert "Revolvre" in tab.html[tab.html.index('id="objections"') :].partition("</ul>")[0]


def test_the_ledger_has_words_for_a_score_that_came_or_went(http):
    gm = open_table(http, "virrouge")
    hero = gm.ok("GET")["characters"][0]
    first, *others = hero["sheet"]["skills"]
    for skills in (others, [*others, first | {"name": "Jonglerie"}]):
        gm.send("edit", character=hero["id"], changes={"sheet.skills": skills})
    text = Tab(gm, "ledger", character=hero["id"]).html
    assert ("nouveau →" in text, "→ retiré" in text, "—" in text) == (True, True, False)
