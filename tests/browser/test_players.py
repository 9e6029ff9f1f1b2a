"""What players get: a call to a phone that lies on the table, columns, their company and their rewards."""

from playwright.sync_api import expect

from tests.browser.fighting import ids
from tests.browser.stage import LAPTOP, newest_card


def test_a_phone_is_called_once_when_it_is_wanted(stage):
    api = stage.table("imputrescibles")
    phone = stage.phone(api)
    phone.evaluate("() => { window.buzzes = 0; navigator.vibrate = () => window.buzzes++; }")
    api.send("request", characters=[api.ok("GET")["players"][0]["character"]], values={"preset": "run"})
    phone.locator("#rising").wait_for()
    api.send("roll", expression="1d1+41")
    expect(phone.locator("#log")).to_contain_text("42")
    assert ("À vous" in phone.title(), phone.evaluate("buzzes")) == (True, 1)
    phone.locator("#rising .main").tap()
    phone.locator("#rising").wait_for(state="detached")
    assert "À vous" not in phone.title()


def test_a_laptop_gets_columns_with_the_party_and_only_those_who_were_met(stage):
    api = stage.table("imputrescibles")
    api.send("add_foes", foes="1 zombie vif", hidden=True)
    page = stage.phone(api)
    page.set_viewport_size(LAPTOP["viewport"])
    expect(page.locator("#columns #party > li")).to_have_count(4)
    expect(page.locator("#columns #sheet")).to_be_visible()
    expect(page.locator("#met")).to_contain_text("Caïd")
    api.send("remove_characters", characters=ids(api, "foe"))
    expect(page.locator("#met-earlier")).to_contain_text("Caïd")
    assert "Zombie vif" not in page.locator("#company").inner_text()


def test_the_end_of_a_fight_opens_on_experience_and_loot_for_all(stage):
    gm = stage.gm("imputrescibles")
    api = stage.api(gm)
    api.send("start_fight")
    api.send("act", action="hurt", values={"amount": 40, "targets": ids(api, "foe")})
    gm.locator("#clear-beaten").click()
    gm.locator("#end-fight").click()
    newest_card(gm).locator("[data-dialog*=reward]").click()
    gm.locator("#experience input").first.fill("3")
    gm.locator("#trophies button:visible", has_text="Thompson").click()
    gm.locator("#finds li").wait_for()
    before = [each["sheet"] for each in api.ok("GET")["characters"]]
    gm.locator("#send").click()
    expect(newest_card(gm)).to_contain_text("Thompson")
    after = [each["sheet"] for each in api.ok("GET")["characters"]]
    assert [now["experience"] - was["experience"] for was, now in zip(before, after, strict=True)] == [3] * 4
