"""axe-core finds no serious or critical fault on any screen, in either theme. Each dialog works by keys."""

from typing import get_args

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from paravent.web.dialogs import AnyDraft
from tests.binder.files import image, upload
from tests.browser.fighting import Melee, bring_to_attack, ids
from tests.browser.stage import LAPTOP, PHONE, invite_link, newest_card, wait_until_live
from tests.table.evening import GAMES

# A theme changes nothing but colours.
RULES = {"light": {}, "dark": {"runOnly": ["color-contrast", "link-in-text-block"]}}
OPTIONS = {"resultTypes": ["violations"], "preload": False, "iframes": False}
DIALOGS = {get_args(draft.model_fields["dialog"].annotation)[0] for draft in get_args(AnyDraft)}


def faults(page, part="html"):
    # Evaluated, since the pages' policy refuses script tags.
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    found = []
    for theme, rules in RULES.items():
        page.emulate_media(color_scheme=theme)
        violations = page.evaluate(
            "async ([part, options]) => (await axe.run(part, options)).violations", [part, OPTIONS | rules]
        )
        found += [
            (violation["id"], theme, node["target"], node["failureSummary"])
            for violation in violations
            for node in violation["nodes"]
            if node["impact"] in ("serious", "critical")
        ]
    return found


class Audit:
    """Gathers the faults of many screens, so that one run reports them all."""

    def __init__(self):
        self.faults = []
        self.dialogs = set()

    def __call__(self, name, page, part="html"):
        self.faults += [f"{name}: {fault}" for fault in faults(page, part)]

    def view(self, page, button, part="html"):
        button.click()
        button.and_(page.locator("[aria-current]")).wait_for()
        self(button.inner_text(), page, part)

    def dialog(self, page, opener, *steps, shows="h2"):
        """Opened and closed from the keyboard, which it must take and then give back."""
        page.locator(opener).first.click(trial=True)
        page.locator(opener).first.press("Enter")
        for step in steps:
            page.locator(f"#dialog {step}").first.press("Enter")
        page.locator(f"#dialog {shows}").first.wait_for()
        name = page.locator("#dialog [data-draft]").evaluate("form => JSON.parse(form.dataset.draft).dialog")
        self.dialogs.add(name)
        self(name, page, "#dialog")
        expect(page.locator("#dialog :focus"), name).to_have_count(1)
        page.keyboard.press("Escape")
        expect(page.locator("#screen :focus"), name).to_have_count(1)

    def conclude(self):
        assert not self.faults, "\n".join(self.faults)


@pytest.fixture
def audit():
    return Audit()


def test_the_pages_around_a_table(stage, audit):
    gm = stage.gm("imputrescibles")
    gm.locator("#favourites [data-command]").first.click()
    newest_card(gm).locator(".verdict").wait_for()
    audit("join", stage.device(PHONE, invite_link(gm)))
    recap = f"/tables/{gm.locator('body').get_attribute('data-table')}/recap"
    for path in (recap, "/", "/rules/imputrescibles", "/about", "/data", "/tables/none", "/odds"):
        gm.goto(path)
        audit(path, gm)
    audit.conclude()

    gm.evaluate("document.querySelector('main').append(document.createElement('button'))")
    assert [rule for rule, *_ in faults(gm, "main > button")] == ["button-name"]


@pytest.mark.parametrize("game", GAMES)
def test_the_gms_screen_and_the_phones_sheet(stage, audit, game):
    gm = stage.gm(game)
    phone = stage.player(gm, "Zoé")
    phone.locator("#favourites [data-command]").first.tap()
    newest_card(gm).locator(".verdict").wait_for()
    audit("GM", gm)
    audit.view(phone, phone.locator("#tabs button").nth(1))
    audit.conclude()


def test_each_panel_tab_and_dialog_through_to_a_fight(stage, audit):
    gm = stage.gm("simulacres")
    phone = stage.device(PHONE, invite_link(gm))
    phone.locator("input[name=name]").fill("Zoé")
    phone.locator("form > .quiet").tap()
    wait_until_live(phone)
    audit("choosing", phone)
    audit.dialog(phone, "#create")
    audit.dialog(phone, "#create", "#surprise", shows="#sheet-preview")
    audit.dialog(phone, "#copy-paper")
    audit_an_approval(audit, gm, stage.player(gm, "Ugo", character=None))
    phone.locator(".pick-one button").first.tap()
    audit.dialog(phone, "#other-check")
    audit_a_roll(audit, gm, phone)
    audit_preparation(audit, gm)
    audit_the_binder(audit, stage, gm, phone)
    melee = Melee(stage, gm, phone)
    stage.dice.faces.extend([1, 2])
    audit_a_prompt(audit, melee, gm, phone)
    audit_a_fight(audit, melee, gm, phone)
    audit.conclude()
    assert audit.dialogs == DIALOGS


def test_a_scenarios_places_crowd_picture_and_rows_of_real_dice(stage, audit):
    api = stage.table("virrouge", scenario=True)
    gm, phone = stage.screen(api), stage.phone(api)
    gm.locator("#pages button", has_text="relais 9").click()
    gm.locator("#scene .figure .main").click()
    api.send("start_encounter", encounter="Les coupeurs de câbles")
    api.send("act", action="hurt", values={"amount": 13, "targets": ids(api, "player")[1:2]})
    gm.locator(".crowd .who").click()
    gm.locator("#real-dice").click()
    gm.locator("#show-picture").click()
    expect(gm.locator(".piece.is-down")).to_have_count(1)
    api.send("request", characters=ids(api, "player"), values={"skill": "Survie"})
    stage.dice.faces.append(50)
    phone.locator("#rising .main").tap()
    gm.locator(".roll-call ~ .prompt .call").first.wait_for()
    audit("GM", gm)
    expect(phone.locator("#places")).to_contain_text("Orso Vey (à terre)")
    assert phone.locator("#places").evaluate("places => places.scrollWidth <= places.clientWidth")
    audit("phone", phone)
    audit("display", stage.device(LAPTOP, f"/watch/{api.ok('POST', 'display')['token']}"))
    phone.set_viewport_size(LAPTOP["viewport"])
    phone.locator("#tabs").wait_for(state="detached")
    audit("player's columns", phone)
    audit.conclude()


def audit_an_approval(audit, gm, phone):
    phone.locator("#copy-paper").tap()
    phone.locator("input[name=name]").fill("Nouvelle Venue")
    phone.locator("#send:not([aria-disabled])").tap()
    audit.dialog(phone, "#revise")
    audit.dialogs.add("revision")  # It opens as the form that the sheet was written in.
    gm.locator(".member", has_text="Nouvelle Venue").locator(".who").click()
    audit.dialog(gm, "#send-back")
    gm.locator(".member .who").first.click()


def audit_a_roll(audit, gm, phone):
    phone.locator("#real-dice").tap()
    phone.locator("#real-dice[aria-pressed=true]").tap(trial=True)
    phone.locator("#favourites [data-command]").first.tap()
    phone.locator(".pad").wait_for()
    audit("dice pad", phone)
    phone.locator(".pad button[data-command]").tap()
    phone.locator("#real-dice").tap()
    newest_card(phone).locator(".verdict").wait_for()
    audit("play", phone)
    audit.view(phone, phone.locator("#tabs button").last)
    phone.locator(".card .term").first.tap()
    phone.locator("#rule-title").wait_for()
    audit.dialogs.add("rule")
    audit("rule", phone, "#explanation")
    phone.keyboard.press("Escape")
    phone.locator("#tabs button").first.tap()
    audit.dialog(gm, ".card [data-dialog*=amend]")


def audit_preparation(audit, gm):
    for opener in ("#request", "#oppose", "#free-roll", "#clock", "#invite", "#add-foes", "#start-fight"):
        audit.dialog(gm, opener)
    for opener in ("#several", "#set-places"):
        audit.dialog(gm, opener)
    gm.locator("#bar summary").click()
    audit.dialog(gm, "#reward")
    audit.dialog(gm, "#request", "[data-dialog*=save-check]", shows="input[name=name]")
    for opener in ("#edit-sheet", "#ledger"):
        audit.dialog(gm, opener)
    gm.locator("#afflict").click()
    gm.locator("#afflictions button").last.click()
    gm.locator("#afflictions").wait_for(state="detached")
    for opener in ("#afflict", "#sheet-conditions .conditions"):
        audit.dialog(gm, opener)
    audit("badges", gm, "#left")
    gm.locator("#sheet-conditions .conditions").click()
    gm.locator("#dialog .borne button").click()
    panels = gm.locator("#panels button")
    audit.view(gm, panels.nth(1), "#right")
    for opener in ("[data-generator]", "#import-creatures", "#paste-blocks", "#balance"):
        audit.dialog(gm, opener)
    for opener in ("#library", "#create-foe", "#bring-hero"):
        audit.dialog(gm, opener)
    audit.view(gm, panels.nth(2), "#right")
    audit.dialog(gm, "#house-rules")
    audit.dialog(gm, "#powers")
    audit.dialog(gm, "#powers", "#model-fear", shows="#sentence")
    audit.view(gm, panels.nth(3), "#right")
    gm.locator("#player-view").click()
    gm.locator("#preview").wait_for()
    audit("player view", gm, "#right")
    gm.locator("#q").fill("e")
    gm.locator(".found").wait_for()
    audit("search", gm, "#bar")
    gm.locator("#q").fill("")


def audit_the_binder(audit, stage, gm, phone):
    api = stage.api(gm)
    upload(api, image(), "plan.png")
    text = "## Ici\n\n> Lu\n\n[[Troll]] [[Rien]] `2d6` `test: Survivre` %%Tu%%\n\n"
    text += "![[plan.png]]\n\n> [!secret]\n> Tu"
    api.send("share", page=api.ok("POST", "pages", {"title": "Crypte", "text": text})["id"])
    api.send("set_counter", name="Alerte", value=1, maximum=3)
    gm.locator("#scene .figure .main").click()
    phone.locator(".shown-picture").wait_for()
    audit.dialog(phone, "[data-reads]")
    audit("scene", gm)
    for opener in (
        "#scene [data-dialog*=model]",
        "#share-page",
        "#binder",
        "#say",
        "#pin-line",
        "#counter",
        "#remind",
    ):
        audit.dialog(gm, opener)
    gm.locator("#write-page").click()
    for opener in ("#insert-name", "#filing"):
        audit.dialog(gm, opener)
    audit("editor", gm, "#scene")
    gm.locator("#done-writing").click()
    audit("display", stage.device(LAPTOP, f"/watch/{api.ok('POST', 'display')['token']}"))


def audit_a_prompt(audit, melee, gm, phone):
    """A foe intimidates the player, who may answer with Energies."""
    characters = melee.api.ok("GET")["characters"]
    hero = next(each["id"] for each in characters if each["name"] in melee.phones)
    foe = next(each["id"] for each in characters if each["role"] == "foe")
    melee.api.send("check", character=foe, values={"preset": "intimidate", "target": hero})
    phone.locator(".prompt").first.wait_for()
    audit("prompt", phone)
    audit.dialog(gm, ".prompt [data-dialog]")
    melee.press(phone, ".prompt .main")


def audit_a_fight(audit, melee, gm, phone):
    bring_to_attack(melee.api, melee.api.ok("GET")["players"][0]["character"], foes=1)
    phone.locator("#dock").wait_for()
    audit("fight", phone)
    audit.dialog(gm, "#forecast", shows=".outlooks")
    audit.dialog(gm, "#advice", shows="#courses")
    audit("fight", gm)
