"""The editors of a sheet and of the house rules, while the table goes on."""

import tomllib

import pytest
from playwright.sync_api import expect

from paravent.engine.registry import all_games
from tests.browser.stage import HOST_KEY, PHONE, newest_card


def api(gm, path="", **command):
    url = f"/api/v1/tables/{gm.locator('body').get_attribute('data-table')}{path}"
    options = {"method": "POST", "data": command} if command else {}
    return gm.request.fetch(url, headers={"authorization": f"Bearer {HOST_KEY}"}, **options).json()


def john(gm):
    return next(each for each in api(gm)["characters"] if each["name"].startswith("John"))


def elsewhere(gm, id, changes):
    api(gm, "/commands", id=id, type="edit", character=john(gm)["id"], changes=changes)


def edit_john(gm):
    gm.locator(".member", has_text="John").locator(".who").click()
    expect(gm.locator(".sheet-title")).to_contain_text("John")
    gm.locator("#edit-sheet").click()


def test_two_hands_on_one_sheet(stage):
    gm = stage.gm("imputrescibles")
    edit_john(gm)
    gm.locator("[name='edited.sheet.skills.1.bonus']").fill("3")
    gm.locator("[name='edited.sheet.dollars']").fill("40")
    gm.locator("[name='edited.sheet.weapons.1.name']").fill("Matraqe")
    gm.locator(".doubt button", has_text="Matraque").click()
    expect(gm.locator(".doubt")).to_have_count(0)
    skills = [*john(gm)["sheet"]["skills"], {"name": "Conduite", "bonus": 1}]
    elsewhere(gm, "a", {"sheet.skills": skills, "sheet.dollars": 8})
    expect(gm.locator("#clashes button")).to_have_text(["Ma valeur : 40", "Celle de la table : 8"])
    expect(gm.locator("#send")).to_have_attribute("aria-disabled", "true")
    gm.locator("#clashes button").last.click()
    expect(gm.locator("[name='edited.sheet.skills.4.name']")).to_have_value("Conduite")
    gm.locator("#send").click()
    expect(newest_card(gm)).to_contain_text("Compétences › Fouille › Bonus : 2 → 3")
    sheet = john(gm)["sheet"]
    assert [each["bonus"] for each in sheet["skills"]] == [1, 3, 1, 2, 1]
    assert (sheet["dollars"], sheet["weapons"][1]["name"]) == (8, "Matraque")


def test_an_edit_that_would_kill_says_so_first(stage):
    gm = stage.gm("imputrescibles")
    elsewhere(gm, "a", {"vitals.wounds": 8})
    edit_john(gm)
    gm.locator("[name='edited.sheet.ranks.constitution']").fill("1")
    expect(gm.locator("#consequences")).to_contain_text("Mort")


def test_typed_house_rules_are_downloaded_survive_an_import_and_rename_sheets(stage):
    gm = stage.gm("imputrescibles")
    gm.goto(gm.url.partition("?")[0] + "?panel=rules")
    gm.locator("#house-rules").click()
    gm.locator("[id='setting-rules.weapons'] [aria-expanded]").click()
    gm.locator("[name='rules.weapons.3.name']").fill("Pétoire")
    gm.locator("[data-remove*='rules.weapons.1']").click()
    expect(gm.locator("[id='setting-rules.weapons'] .faint")).to_contain_text("Couteau")
    with gm.expect_download() as download:
        gm.locator("#rules-file").click()
    typed = tomllib.loads(download.value.path().read_text("utf-8"))["rules"]
    assert typed["weapons"][3]["name"] == "Pétoire"

    gm.locator("#import-rules").click()
    prices = {"name": "prix.csv", "mimeType": "text/csv", "buffer": b"Nom;Prix ($)\nRevolver;30"}
    gm.locator("#file").set_input_files(prices)
    expect(gm.locator("#changes")).to_contain_text("25 → 30")
    gm.locator("#send").click()
    expect(newest_card(gm)).to_contain_text("25 → 30")
    gm.locator("#house-rules").click()
    expect(gm.locator("[name='rules.weapons.2.name']")).to_have_value("Pétoire")
    expect(gm.locator("[name='rules.weapons.2.price']")).to_have_value("30")
    gm.locator("#send").click()
    expect(newest_card(gm)).to_contain_text("Pétoire")
    assert john(gm)["sheet"]["weapons"] == [{"name": "Pétoire"}, {"name": "Couteau"}]


@pytest.mark.parametrize("game", [game.id for game in all_games()])
def test_a_phone_gives_a_choice_the_whole_line_and_a_number_a_third(stage, game):
    gm = stage.gm(game, PHONE)
    gm.locator("#edit-sheet").tap()
    name, role, number = (
        gm.locator(f"#dialog :not(.entry-row) > .entries > label.{kind}").first.bounding_box()["width"]
        for kind in ("text", "choice", "number")
    )
    assert role == name
    assert number < name / 3
