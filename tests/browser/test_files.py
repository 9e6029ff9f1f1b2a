from playwright.sync_api import expect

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
    expect(gm.locator("#file-problems li")).to_have_count(2)
    expect(gm.locator("#send")).to_have_count(0)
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


def test_a_player_downloads_no_sheet_but_their_own(stage):
    gm = stage.gm("imputrescibles")
    zoe, max = stage.player(gm, "Zoé", "Hazel"), stage.player(gm, "Max")
    zoe.goto(zoe.url.partition("?")[0] + "?tab=sheet")
    link = zoe.locator("#sheet-file").get_attribute("href")
    assert "Hazel Whitmore" in zoe.request.get(link).text()
    assert max.request.get(link).status == 404
    assert max.request.get(link.partition("characters")[0] + "lists/creatures.csv").status == 403
