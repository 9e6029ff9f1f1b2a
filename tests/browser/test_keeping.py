import re

from playwright.sync_api import expect

from tests.browser.fingers import say_yes
from tests.browser.stage import newest_card


def test_a_restore_reloads_a_phone_that_held_tonight_and_refuses_what_it_sent(stage):
    gm = stage.gm("imputrescibles")
    phone = stage.player(gm, "Zoé")
    table, stale = (phone.locator("body").get_attribute(f"data-{name}") for name in ("table", "edition"))
    gm.goto("/data")
    gm.locator("#back-up").click()
    expect(gm.locator("[data-occasion=request]")).to_be_visible()
    phone.locator("#favourites button").first.tap()
    expect(newest_card(phone)).to_be_visible()
    gm.locator("[data-occasion=request] .open").click()
    expect(gm.locator("#losses")).to_contain_text("perd 1 action")
    gm.locator("#restore").click()
    expect(gm.locator("#question")).to_contain_text("perd 1 action")
    say_yes(gm)
    expect(phone.locator("body")).not_to_have_attribute("data-edition", stale)
    expect(phone.locator(".card")).to_have_count(0)
    roll = {"id": "late", "type": "roll", "expression": "1d6"}
    late = phone.request.post(
        f"/api/v1/tables/{table}/commands", data=roll, headers={"paravent-edition": stale}
    )
    assert (late.status, late.json()["code"]) == (409, "stale-client")


def test_a_table_is_renamed_exported_deleted_imported_and_recovered(stage):
    gm = stage.gm("simulacres")
    gm.locator("#free-roll").click()
    gm.locator("input[name=expression]").fill("1d1+41")
    gm.locator("#send").click()
    expect(newest_card(gm).locator(".verdict")).to_have_text("42")
    gm.goto("/data")
    gm.locator(".renaming summary").click()
    gm.locator(".renaming input").fill("Les Brumes")
    gm.keyboard.press("Enter")
    expect(gm.locator("#tables b")).to_have_text("Les Brumes")
    with gm.expect_download() as download:
        gm.locator("#tables a").click()
    gm.locator("#tables .delete").click()
    say_yes(gm)
    expect(gm.locator("#tables .empty")).to_be_visible()
    gm.locator("#import-table").set_input_files(
        {"name": "x.paravent", "mimeType": "text/plain", "buffer": b"x"}
    )
    expect(gm.locator("#toast")).to_be_visible()
    gm.locator("#import-table").set_input_files(download.value.path())
    expect(newest_card(gm).locator(".verdict")).to_have_text("42")
    gm.goto("/data")
    gm.locator("[data-occasion=deletion] .open").click()
    gm.locator(".recover").click()
    expect(gm).to_have_url(re.compile("/tables/"))
    expect(newest_card(gm).locator(".verdict")).to_have_text("42")
    gm.goto("/data")
    expect(
        gm.locator("#tables b", has_text=re.compile(r"^Les Brumes \(copie du .+\d\d:\d\d\)$"))
    ).to_be_visible()
    gm.locator("[data-occasion=deletion] .delete").click()
    say_yes(gm)
    expect(gm.locator("#backups .empty")).to_be_visible()
