import re

from playwright.sync_api import expect

from tests.browser.fighting import Melee

PERCENT = re.compile(r"\d+\s%")


def test_a_saved_encounter_is_forecast_and_play_goes_on_meanwhile(stage):
    gm = stage.gm("virrouge")
    phone = stage.player(gm, "Zoé")
    gm.locator("#add-foes").click()
    gm.locator("input[name=foes]").fill("12 pillards")
    gm.locator("#keep").click()
    gm.locator("#panels button").nth(1).click()
    gm.locator("#encounters [data-dialog*=forecast]").click()
    expect(gm.locator("#death")).to_contain_text(PERCENT)
    expect(gm.locator("#estimate .outlooks [scope=row]")).to_have_count(4 + 12)
    gm.locator("input[name=foes]").fill("40 pillards")
    phone.locator("#favourites [data-command]").first.tap()
    expect(phone.locator(".verdict")).to_be_visible()
    gm.locator("input[name=foes]").fill("90 pillards")
    expect(gm.locator("#problem")).to_contain_text("60")


def test_a_forecast_can_be_stopped_and_started_again(stage):
    gm = stage.gm("imputrescibles")
    gm.locator("#panels button").nth(1).click()
    gm.locator("#forecast-any").click()
    gm.locator("input[name=foes]").fill("50 zombies")
    expect(gm.locator("#estimate .outlooks [scope=row]")).to_have_count(54)
    gm.locator("#stop").click()
    gm.locator("#again").click()
    expect(gm.locator("#stop")).to_be_visible()


def test_balancing_ends_in_foes_at_the_table(stage):
    gm = stage.gm("evolution1")
    gm.locator("#panels button").nth(1).click()
    gm.locator("#balance").click()
    gm.locator("#dialog [data-set*=defeat]").click()
    gm.locator("#dialog [data-set*=commando]").click()
    gm.locator("#proposal").wait_for(timeout=90_000)
    count = int(re.search(r"\d+", gm.locator("#counts [aria-current] th").inner_text())[0])
    gm.locator("#send").click()
    expect(gm.locator(".member", has_text="Commando")).to_have_count(count)


def test_the_gm_sees_a_fighters_options_ranked_and_a_player_sees_no_forecast(stage):
    gm = stage.gm("simulacres")
    phone = stage.player(gm, "Zoé")
    melee = Melee(stage, gm, phone)
    melee.start(foes=1)
    melee.step()
    gm.locator("#advice:enabled").click()
    expect(gm.locator("#courses tr").nth(2)).to_contain_text(PERCENT)
    table = gm.locator("body").get_attribute("data-table")
    assert phone.request.post(f"/tables/{table}/dialog", data={"dialog": "forecast"}).status == 403


def test_preparing_an_encounter_loses_nothing_and_brings_nobody(stage):
    gm = stage.gm("simulacres")
    members, typed = gm.locator(".member").count(), gm.locator("input[name=foes]")
    gm.locator("#panels button").nth(1).click()
    gm.get_by_role("button", name="Préparer une rencontre").click()
    typed.fill("3 loups, 1 ourz")
    expect(gm.locator("#problem")).to_contain_text("ourz")
    gm.locator("#models button", has_text="Rat").click()
    expect(typed).to_have_value("3 loups, 1 ourz, Rat")
    typed.fill("3 loups, 1 ours, Rat")
    gm.locator("#dialog [data-dialog*=forecast]:enabled").click()
    gm.locator("#against input").press("Enter")
    gm.locator("#back").click()
    expect(gm.locator("#dialog input[name=name]")).to_have_value("Rencontre 1")
    typed.press("Enter")
    expect(gm.locator("#encounters")).to_contain_text("3 × Loup, 1 × Ours, 1 × Rat")
    expect(gm.locator(".member")).to_have_count(members)


def test_chosen_sides_outlive_their_forecast(stage):
    gm = stage.gm("virrouge")
    ticked = gm.locator("#dialog [aria-pressed=true]")
    gm.locator("#start-fight").click()
    ticked.first.wait_for()
    everyone = ticked.count()
    ticked.last.click()
    expect(ticked).to_have_count(everyone - 1)
    gm.locator("#dialog [data-dialog*=forecast]").click()
    expect(gm.locator("#estimate .outlooks [scope=row]")).to_have_count(everyone - 1)
    gm.locator("#back").click()
    gm.locator("#send").wait_for()
    expect(ticked).to_have_count(everyone - 1)
