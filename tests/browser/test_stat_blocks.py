import re

import pytest
from playwright.sync_api import expect

from tests.browser.stage import LAPTOP, PHONE, newest_card
from tests.browser.test_accessibility import faults

TEXT = """Docker : FOR 5, AGI 2, CON 4, PER 1, ESP 2, PRE 2
Nonne : FOR 2, AGI 9, CON 2, PER 3, ESP 5, PRE 4 <b>chante</b>
Flic : FOR 3, AGI 3, CON 3, PER 3, ESP 3, PRE 3"""


@pytest.mark.parametrize("kind", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_paste_check_keep_and_undo(stage, kind):
    gm = stage.gm("imputrescibles", kind)
    gm.goto(gm.url.partition("?")[0] + "?panel=bestiary")
    gm.locator("#paste-blocks").click()
    gm.locator("#blocks-text").fill(TEXT)
    nun = gm.locator(".read-block").nth(1)
    expect(nun).to_contain_text("<b>chante</b>")
    expect(gm.locator(".read-block").last.locator(".replaces")).to_be_visible()
    gm.get_by_role("button", name="Écarter Flic").click()
    gm.get_by_role("button", name="Corriger Nonne").click()
    nun.get_by_label("Agilité").fill("9")
    expect(gm.locator("#send")).to_have_attribute("aria-disabled", "true")
    if kind is LAPTOP:
        assert faults(gm, "#dialog") == []
    nun.get_by_label("Agilité").fill("6")
    expect(nun.locator(".read-stats")).to_contain_text("AGI 6")

    # Corrections outlast a change elsewhere in the text.
    gm.locator("#blocks-text").fill(f"Mousse : FOR 1, AGI 4\n{TEXT}")
    expect(gm.locator("#send")).to_have_text("Garder ces 3 fiches")
    gm.locator("#send").click()
    expect(gm.locator("#foe-models")).to_contain_text("Nonne")
    api = stage.api(gm)
    kept = gm.request.get(gm.locator("#creatures-csv").get_attribute("href")).text()
    assert re.search(r"Nonne\W+2\W6\W2\W3\W5\W4\b", kept)
    api.send("undo")
    expect(gm.locator("#foe-models")).not_to_contain_text("Docker")


def test_a_warning_about_the_whole_text_is_not_denied_just_above_it(stage):
    gm = stage.gm("imputrescibles")
    gm.locator("#panels button").nth(1).click()
    gm.locator("#paste-blocks").click()
    docker = TEXT.splitlines()[0]
    gm.locator("#blocks-text").fill(docker)
    expect(gm.locator("#blocks-count")).to_contain_text("Aucun doute")
    gm.locator("#blocks-text").fill(
        f"Ce chapitre décrit les gens du port, et ce qu'ils y font la nuit.\n\n{docker}"
    )
    expect(gm.locator("#blocks-doubts")).to_be_visible()
    expect(gm.locator("#blocks-count")).to_have_text("Une fiche lue.")


def test_the_roll_box_warns_and_repeats(stage):
    gm = stage.gm("virrouge")
    gm.locator("#free-roll").click()
    gm.locator("input[name=expression]").fill("/r 3#1d20 adv")
    expect(gm.locator("#dialog .notice")).to_contain_text("2d20kh1")
    stage.dice.faces += [4, 11, 17]
    gm.locator("#send").click()
    expect(newest_card(gm).locator(".roll .verdict")).to_have_text(["4", "11", "17"])
    expect(newest_card(gm).get_by_text("2d20kh1")).to_be_visible()
