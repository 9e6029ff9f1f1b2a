"""Powers and conditions at the table, within three taps each."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.fighting import bring_to_attack, fight_on, ids
from tests.browser.stage import newest_card
from tests.table.evening import GAMES

MOST_TAPS = 3
DAZZLED = {"name": "Zébré", "checks": -1, "lasts": "2 hours"}
GLARE = {"name": "Zénith", "condition": "Zébré", "uses": 1}


def empower(api):
    hero, rules = ids(api, "player")[0], api.ok("GET")["rules"]
    changes = {"conditions": [*rules["conditions"], DAZZLED], "powers": [*rules["powers"], GLARE]}
    api.send("set_rules", changes=changes, holders={"Zénith": {hero: True}})
    return hero


def character(api, id):
    return next(each for each in api.ok("GET")["characters"] if each["id"] == id)


def dazzled(api):
    everyone = api.ok("GET")["characters"]
    return [x["id"] for x in everyone if any(each["name"] == "Zébré" for each in x["conditions"])]


def count_taps(page):
    page.evaluate("window.taps = 0; addEventListener('click', () => window.taps++, true)")
    return lambda: page.evaluate("[window.taps, (window.taps = 0)][0]")


def use_on(phone, place, name):
    phone.locator(f"{place} [data-action=power]", has_text="Zénith").tap()
    phone.locator("#dialog .chip:not([aria-pressed=true])", has_text=name).first.tap()
    expect(phone.locator("#dialog .picks [aria-pressed=true]")).to_have_text([re.compile(f"^{name} ")])
    with phone.expect_response("**/commands*") as answer:
        phone.locator("#send").tap()
    assert answer.value.ok


@pytest.mark.parametrize("game", GAMES)
def test_a_power_is_used_from_a_phone_out_of_a_fight_and_in_one(stage, game):
    api = stage.table(game)
    hero, (first, second, *_) = empower(api), ids(api, "foe")
    phone = stage.phone(api)
    taps = count_taps(phone)

    use_on(phone, "#own-powers", character(api, first)["name"])
    expect(newest_card(phone).locator("h3")).to_contain_text("Zénith")
    assert taps() <= MOST_TAPS
    assert dazzled(api) == [first]

    # The fight gives the use back. The likeliest target is ticked, and one tap changes it.
    api.send("act", action="end-effect", character=first, values={"name": "Zébré"})
    bring_to_attack(api, hero, foes=2)
    fields = api.ok("POST", "forms", {"action": "power", "character": hero, "values": {"power": "Zénith"}})
    (likeliest,) = next(each["value"] for each in fields["fields"] if each["name"] == "targets")
    other = second if likeliest == first else first
    use_on(phone, "#dock", character(api, other)["name"])
    assert taps() <= MOST_TAPS
    for _ in range(10):
        # Where all act at once, it was only declared.
        if not dazzled(api):
            fight_on(api, [])
    assert dazzled(api) == [other]
    expect(phone.locator("#strip .condition", has_text="Zébré")).to_be_attached()


def test_the_gm_gives_a_condition_that_its_bearer_reads_and_then_ends_it(stage):
    api = stage.table("imputrescibles")
    hero, foe = empower(api), ids(api, "foe")[0]
    gm, phone = stage.screen(api), stage.phone(api)
    taps = count_taps(gm)

    gm.locator(f"#member-{foe} .who").click()
    expect(gm.locator(".sheet-title")).to_have_text(character(api, foe)["name"])
    gm.locator("#afflict").click()
    gm.locator("#afflictions button", has_text="Zébré").click()
    expect(gm.locator(f"#member-{foe} .condition")).to_have_text("Zébré 2 heures", use_inner_text=True)
    assert taps() <= MOST_TAPS

    gm.locator("#q").fill(f"mettre zebre {character(api, hero)['name']}")
    gm.locator(".found button").click()
    phone.locator("#bar .conditions").tap()
    expect(phone.locator("#dialog")).to_contain_text("−1 à tous ses tests")
    expect(phone.locator("#dialog [data-command]")).to_have_count(0)
    gm.locator(f"#member-{hero} .conditions").click()
    gm.locator("#dialog .borne button").click()
    expect(phone.locator("#dialog .empty")).to_be_visible()
    assert dazzled(api) == [foe]

    api.send("act", action="power", character=hero, values={"power": "Zénith", "targets": [foe]})
    gm.locator("#q").fill("zenith")
    gm.locator(".found button").first.click()
    expect(gm.locator("#problem")).to_contain_text("ne peut plus servir")
