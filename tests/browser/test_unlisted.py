"""What no list can say: saved checks, pins, "Autre chose", and the GM's hand on damage."""

from playwright.sync_api import expect

from tests.browser.stage import newest_card


def test_a_check_is_saved_and_pinned_then_a_turn_and_a_blow_are_improvised(stage):
    gm = stage.gm("imputrescibles")
    phone, api = stage.player(gm, "Zoé", "John"), stage.api(gm)
    john = next(each["id"] for each in api.ok("GET")["characters"] if "John" in each["name"])

    gm.locator("#request").click()
    gm.locator('#dialog [data-set*=\'"values.preset": "run"\']').click()
    expect(gm.locator("#send")).not_to_have_attribute("aria-disabled", "true")
    gm.locator("#save-check").click()
    gm.locator("#dialog [name=name]").fill("Test de Foi")
    gm.keyboard.press("Enter")
    expect(newest_card(gm)).to_contain_text("Test de Foi")

    phone.locator("#other-check").tap()
    phone.locator("#kept-checks .chip").tap()
    phone.locator("#pin:enabled").tap()
    expect(phone.locator("#pin")).to_contain_text("Retirer")
    phone.locator("#dialog [data-close]").tap()
    phone.locator("#favourites .pinned").tap()
    expect(newest_card(phone).locator(".verdict")).to_be_visible()
    expect(newest_card(phone)).to_contain_text("Test de Foi")

    gm.locator(f"#member-{john} .who").click()
    expect(gm.locator(".sheet-title")).to_contain_text("John")
    gm.locator("#flag-confirms_blows").click()
    expect(gm.locator("#flag-confirms_blows")).to_have_attribute("aria-pressed", "true")
    gm.locator("#care summary").click()
    gm.locator("#offers [data-action=hurt]").click()
    gm.locator("#dialog [name='values.amount']").fill("3")
    gm.locator("#dialog [name='values.formula']").fill("2d6")
    expect(gm.locator("#dialog [name='values.amount']")).to_have_value("")
    gm.keyboard.press("Enter")
    expect(newest_card(phone)).to_contain_text("le MJ")
    expect(newest_card(phone).locator(".roll")).to_have_count(0)
    gm.locator("[data-choice=change]").click()
    gm.locator("#dialog .chip").first.click()
    gm.locator("#send").click()
    expect(newest_card(phone)).to_contain_text("perd 1 case")

    foe = next(each["id"] for each in api.ok("GET")["characters"] if each["role"] == "foe")
    api.send("start_fight", sides=[[john], [foe]])
    while api.ok("GET")["fight"]["active"] != john:
        api.send("next")
    phone.locator("#moves [data-action=improvise]").wait_for()
    phone.locator("#moves [data-action=improvise]").tap()
    phone.locator("#dialog [name='values.text']").fill("Je renverse la table")
    phone.locator("#dialog .flag .chip").first.tap()
    phone.locator("#kept-checks .chip").tap()
    expect(phone.locator("#send .chance")).to_be_visible()
    phone.locator("#dialog .flag .chip").first.tap()
    expect(phone.locator("#kept-checks")).to_have_count(0)
    phone.locator("#send").tap()
    newest_card(gm).locator("[data-asks]").click()
    gm.locator("#kept-checks .chip").wait_for()
    gm.locator("#kept-checks .chip").click()
    gm.locator("#send").click()
    expect(phone.locator("#rising .prompt")).to_be_visible()
