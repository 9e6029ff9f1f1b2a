"""Revealing, amending and withdrawing, as the GM does them and as a phone shows them."""

import re
from functools import cached_property

import pytest
from playwright.sync_api import expect

from tests.browser.fighting import ids
from tests.browser.fingers import say_yes
from tests.browser.stage import newest_card
from tests.table.evening import GAMES

RUN = {"preset": "run"}
"""In Imputrescibles, John runs with FOR 4 + CON 4, under a threshold of 8."""


class Party:
    """One phone, and the GM's screen if it is needed. The API sets the scene, and the pages are tested."""

    def __init__(self, stage, game="imputrescibles", character=""):
        self._stage, self.api = stage, stage.table(game)
        self.phone = stage.phone(self.api, character=character)
        self.send, self.dice = self.api.send, stage.dice.faces
        self.hero = self.api.ok("GET")["players"][0]["character"]

    @cached_property
    def gm(self):
        return self._stage.screen(self.api)

    def run(self, *faces, **manner):
        self.dice += faces
        self.send("check", character=self.hero, values=RUN, **manner)

    def amend(self):
        self.gm.locator(".card [data-dialog*=amend]").click()
        return self.gm.locator("#dialog")

    def send_amendment(self):
        self.gm.locator("#send:not([aria-disabled])").click()
        expect(self.gm.locator("#dialog")).to_be_empty()


@pytest.fixture
def party(stage):
    return Party(stage, character="John")


def verdict(page):
    return page.locator("#log [data-standing=in_force] .verdict").first


def test_r_asks_by_name_and_an_undone_reveal_leaves_the_phone(party):
    gm, phone = party.gm, party.phone
    party.send("roll", expression="1d1+41", visibility="gm", label="Le traître")
    expect(verdict(gm)).to_have_text("42")
    gm.keyboard.press("r")
    expect(gm.locator("#question")).to_contain_text("Montrer à toute la table le jet « Jet libre · le MJ »")
    gm.keyboard.press("Escape")
    expect(gm.locator("#question")).to_be_hidden()
    assert [card["type"] for card in party.api.log()] == ["roll"]
    gm.keyboard.press("r")
    say_yes(gm)
    expect(newest_card(phone)).to_contain_text("Le traître")
    expect(newest_card(gm)).to_contain_text("révélé")
    gm.locator("#undo").click()
    expect(phone.locator(".card")).to_have_count(0)
    phone.locator("#tabs button", has_text="Journal").tap()
    expect(phone.locator("#tab-log #log .empty")).to_be_visible()


def test_each_reveal_button_says_what_it_shows(party):
    gm, phone = party.gm, party.phone
    party.run(1, 4, visibility="gm", hidden_target=True)
    gm.get_by_role("button", name="Révéler le jet").click()
    expect(verdict(phone)).to_have_text("Réussite")
    expect(newest_card(phone)).not_to_contain_text("FOR")
    gm.get_by_role("button", name="Révéler le seuil").click()
    expect(verdict(phone)).to_have_text("Réussite, MR 3")
    expect(newest_card(phone)).to_contain_text("FOR")
    expect(gm.get_by_role("button", name="Révéler")).to_have_count(0)


@pytest.mark.parametrize("game", GAMES)
def test_a_reveal_is_seen_from_the_play_tab_however_it_is_scrolled(stage, game):
    party = Party(stage, game)
    phone, totals = party.phone, iter(range(40, 50))

    def reveal_is_seen(scrolled_to):
        total = next(totals)
        phone.locator("#tab-play").evaluate("(tab, top) => tab.scrollTo(0, top)", scrolled_to)
        party.send("roll", expression=f"1d1+{total - 1}", visibility="gm")
        party.send("reveal")
        expect(verdict(phone)).to_have_text(str(total))
        expect(verdict(phone)).to_be_in_viewport(ratio=1)

    absent = next(id for id in ids(party.api, "player") if id != party.hero)
    usual = party.api.ok("GET", f"characters/{absent}/offers")["favourites"][0]["values"]
    party.send("request", characters=[absent], values=usual)
    for top in (0, 0, 9999):
        reveal_is_seen(top)
    party.send("start_fight")
    expect(phone.locator(".strip")).to_be_visible()
    for top in (9999, 0):
        reveal_is_seen(top)


def test_a_players_own_roll_is_in_view_while_a_group_check_waits(party):
    phone = party.phone
    party.send("request", characters=ids(party.api, "player"), values=RUN)
    phone.locator("#rising [data-choice=roll]").tap()
    expect(phone.locator(".card.waiting .verdict")).to_be_visible()
    phone.locator("#favourites button").first.tap()
    expect(newest_card(phone)).to_have_attribute("data-standing", "in_force")
    expect(verdict(phone)).to_be_in_viewport(ratio=1)


def test_an_amendment_reopens_as_it_was_left(party):
    party.run(5, 4)
    for was, typed, margin in (("0", "3", "MR 2"), ("3", "−2", "ME 3"), ("-2", "2", "MR 1")):
        modifier = party.amend().locator("input[name=modifier]")
        expect(modifier).to_have_value(was)
        modifier.fill(typed)
        party.send_amendment()
        expect(verdict(party.phone)).to_contain_text(margin)


def test_a_forced_outcome_is_shown_and_can_be_lifted(party):
    party.run(5, 4)
    success = party.amend().get_by_role("button", name="Réussite", exact=True)
    success.click()
    party.send_amendment()
    expect(newest_card(party.phone)).to_contain_text("décidé par le MJ")
    expect(verdict(party.phone)).to_have_text("Réussite")
    party.amend()
    expect(success).to_have_attribute("aria-pressed", "true")
    success.click()
    party.send_amendment()
    expect(verdict(party.phone)).to_have_text("Échec, ME 1")
    expect(newest_card(party.phone)).not_to_contain_text("décidé par le MJ")


def test_the_difficulty_of_a_favourite_is_amended(stage):
    party = Party(stage, "evolution1")
    party.dice += [4] * 20
    party.phone.locator("#favourites button").first.tap()
    expect(verdict(party.phone)).to_contain_text("Réussite")
    dialog = party.amend()
    dialog.locator("summary").first.click()
    dialog.locator("input[name='values.target']").fill("40")
    party.send_amendment()
    expect(verdict(party.phone)).to_contain_text("Échec")
    expect(newest_card(party.phone).locator(".working")).to_contain_text("40")


def test_a_requested_check_offers_real_dice_and_a_blind_one_does_not(party):
    gm, phone = party.gm, party.phone
    party.send("request", characters=[party.hero], values=RUN)
    phone.locator("#rising").get_by_role("button", name="Vrais dés").tap()
    for face in (5, 4):
        phone.locator(f".faces [data-face='{face}']").tap()
    phone.locator(".pad [type=submit]").tap()
    expect(newest_card(gm)).to_contain_text("vrais dés")
    expect(verdict(gm)).to_have_text("Échec, ME 1")
    phone.locator("#other-check").tap()
    phone.locator("""#dialog [data-set*='"run"']""").tap()
    expect(phone.locator("#send-otherwise")).to_have_text("Vrais dés")
    phone.locator("#more-values summary").tap()
    phone.locator("""#dialog [data-set*='"blind"']""").tap()
    expect(phone.locator("#send-otherwise")).to_have_count(0)
    party.send("request", characters=[party.hero], values=RUN, visibility="blind")
    expect(newest_card(phone)).to_have_class(re.compile("secret"))
    expect(phone.locator("#rising")).to_have_count(0)


def test_a_withdrawn_attack_says_why_on_both_screens(party):
    gm, phone, foe = party.gm, party.phone, ids(party.api, "foe")[0]
    party.send("start_fight", sides=[[party.hero], [foe]])
    party.send("next")
    party.send("act", action="attack", character=foe, real_dice=True, override=True)
    expect(phone.locator(".card.waiting")).to_be_visible()
    party.send("edit", character=foe, changes={"profile.removed": True})
    for page in (gm, phone):
        why = page.locator("[data-standing=undone] .note")
        expect(why).to_have_text("Action retirée. Caïd n’est plus là.")
        expect(why).to_be_in_viewport()
        expect(page.locator(".prompt, .card.waiting")).to_have_count(0)


def test_without_self_service_a_sheet_offers_no_gift(party):
    gm, phone = party.gm, party.phone
    phone.locator("#tabs button", has_text="Fiche").tap()
    earning = phone.locator("#sheet").locator("""[data-dialog*='"earn"']""")
    expect(earning).to_be_visible()
    gm.locator("#bar .menu summary").click()
    expect(gm.locator("#self-service")).to_have_attribute("aria-pressed", "true")
    gm.locator("#self-service").click()
    expect(gm.locator("#self-service")).to_have_attribute("aria-pressed", "false")
    expect(phone.locator("""[data-dialog*='"earn"'], [data-dialog*='"take-item"']""")).to_have_count(0)
    buying = phone.locator("""#sheet [data-dialog*='"take-weapon"']""")
    expect(buying).to_be_visible()
