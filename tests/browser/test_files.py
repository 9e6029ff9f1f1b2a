import pytest
from playwright.sync_api import expect

from tests.browser.stage import LAPTOP, PHONE, newest_card
from tests.browser.test_accessibility import faults
from tests.files.examples import FOLDER


def choose(page, name, text):
    page.locator("#file").set_input_files(
        {"name": name, "mimeType": "text/plain", "buffer": text.encode("cp1252")}
    )


def test_the_gm_imports_creatures_then_converts_a_sheet(stage):
    gm = stage.gm("evolution2")
    gm.goto(gm.url.partition("?")[0] + "?panel=bestiary")
    gm.locator("#import-creatures").click()
    choose(gm, "monstres.csv", "Nom;Génie;Vigeur\nGoule;deux;4")
    expect(gm.locator("#row-0-2 .problem")).to_contain_text("deux")
    expect(gm.locator("#send")).to_be_disabled()
    choose(gm, "monstres.csv", "Nom;Génie;Vigueur\nGoule;2;4")
    gm.locator("#send").click()
    expect(gm.locator("#foe-models")).to_contain_text("Goule")
    with gm.expect_download() as download:
        gm.locator("#creatures-csv").click()
    assert "Goule" in download.value.path().read_text("utf-8-sig")

    gm.locator("#import-character").click()
    gm.locator("#file").set_input_files(FOLDER / "evolution1" / "lou.toml")
    gm.locator("#send").click()
    expect(gm.locator(".member", has_text="Lou Vasseur")).to_be_visible()


@pytest.mark.parametrize("size", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_the_gm_pastes_cells_and_mends_them_in_the_preview(stage, size):
    gm = stage.screen(stage.table("imputrescibles"), size)
    gm.goto(gm.url.partition("?")[0] + "?panel=bestiary")
    gm.locator("#import-creatures").click()
    gm.locator("#pasted").fill("Arme\tDégâts\tCombien\nOutils\nPic\tfort\t3 $\nDard\tx\t1 $\nArc\t1D4\t9 $")
    expect(gm.locator("#row-counts")).to_have_text("1 à ajouter, 2 à corriger, 1 de côté")
    assert faults(gm, "#dialog") == []
    assert gm.evaluate("document.documentElement.scrollWidth <= innerWidth")

    if size is LAPTOP:
        expect(gm.locator("#part-0-rows > li").first).to_be_in_viewport()
    gm.locator("#part-0-columns summary").click()
    gm.locator("#column-0-2-means").select_option("price")
    cell = gm.locator("#row-0-3-1 input")
    cell.fill("1D8")
    expect(gm.locator("#row-0-3")).to_contain_text("Faces 8")
    expect(cell).to_be_focused()
    cell.press("End")
    cell.press_sequentially("+2")
    expect(gm.locator("#row-0-3")).to_contain_text("Bonus 2")
    gm.reload()
    gm.locator("#import-creatures").click()
    gm.locator("#leave-out-faulty").click()
    expect(gm.locator("#row-counts")).to_have_text("2 à ajouter, 2 de côté")
    gm.locator("#send").click()
    expect(newest_card(gm)).to_contain_text("Pic. Dégâts : 1d8+2")
    expect(newest_card(gm)).to_contain_text("Prix ($) : 9")
    with gm.expect_download() as download:
        gm.locator("#creatures-xlsx").click()
    assert download.value.suggested_filename == "creatures-imputrescibles.xlsx"


def test_a_player_downloads_no_sheet_but_their_own(stage):
    gm = stage.gm("imputrescibles")
    zoe, max = stage.player(gm, "Zoé", "Hazel"), stage.player(gm, "Max")
    zoe.goto(zoe.url.partition("?")[0] + "?tab=sheet")
    link = zoe.locator("#sheet-file").get_attribute("href")
    assert "Hazel Whitmore" in zoe.request.get(link).text()
    assert max.request.get(link).status == 404
    assert max.request.get(link.partition("characters")[0] + "lists/creatures.csv").status == 403
