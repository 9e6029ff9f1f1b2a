import pytest
from playwright.sync_api import expect

from tests.browser.stage import newest_card
from tests.table.evening import GAMES

ADVANCING = {
    "evolution1": "improve",
    "evolution2": "improve",
    "imputrescibles": "raise-rank",
    "simulacres": "improve",
    "virrouge": "buy_score",
}
UNTIL_DRAWN = "async () => (await import('/static/js/dialog.js')).currentDraft()"


def fill_until_ready(page):
    """Tries the form's options in turn, since a random character may have a score at its highest."""
    page.locator("#send").wait_for()
    for index in range(30):
        page.evaluate(UNTIL_DRAWN)
        if page.locator("#send:not([aria-disabled])").count():
            return
        page.locator("#dialog .chip").nth(index).dispatch_event("click")


@pytest.mark.parametrize("game", GAMES)
def test_a_player_creates_rolls_advances_and_prints(stage, game):
    gm = stage.gm(game)
    phone = stage.player(gm, "Zoé", character=None)
    phone.locator("#create").tap()
    steps = phone.locator(".steps button")
    expect(steps.first).to_have_attribute("aria-current", "step")
    for step in range(1, steps.count()):
        phone.locator("#following").tap()
        expect(steps.nth(step)).to_have_attribute("aria-current", "step")
    expect(phone.locator("#objections li").first).to_be_visible()
    phone.locator("input[name=name]").fill("Nouvelle Venue")
    phone.locator("#surprise").tap()
    expect(phone.locator("#objections")).to_have_count(0)
    phone.locator("#send").tap()
    expect(phone.locator("h1")).to_have_text("Nouvelle Venue")

    phone.locator("#favourites [data-command]").first.tap()
    verdict, question = newest_card(phone).locator(".verdict"), phone.locator(".prompt .main")
    verdict.or_(question).first.wait_for()
    if question.count():  # A lucky roll asks where its experience goes.
        question.first.tap()
        expect(phone.locator("[data-busy]")).to_have_count(0)
    verdict.wait_for()
    if phone.locator("#rising").count():
        phone.locator("#rising .main").tap()

    gm.locator(".member", has_text="Nouvelle Venue").locator(".who").click()
    expect(gm.locator(".sheet-title")).to_have_text("Nouvelle Venue")
    gm.locator("#care summary").click()
    gm.locator("#offers [data-action=award]").click()
    gm.locator("#dialog input[name='values.points']").fill(
        "99" if game in ("simulacres", "virrouge") else "900"
    )
    if game == "evolution2":
        gm.locator("[id$='.parameter'] .chip").first.dispatch_event("click")
    gm.locator("#send").click()
    expect(gm.locator("#dialog form")).to_have_count(0)

    phone.locator("#tabs button").nth(1).tap()
    phone.locator("#care summary").tap()
    phone.locator(f"#offers [data-action={ADVANCING[game]}]").first.tap()
    fill_until_ready(phone)
    phone.locator("#send").tap()
    expect(phone.locator("#dialog form")).to_have_count(0)
    phone.locator("#ledger").tap()
    expect(phone.locator(".account", has_text="→").nth(1)).to_be_visible()
    phone.locator("#dialog [data-close]").tap()

    with phone.expect_download() as download:
        phone.locator("#sheet-pdf").tap()
    assert download.value.path().read_bytes().startswith(b"%PDF")


def test_a_draft_outlives_a_restart_and_a_sheet_over_budget_goes_to_the_gm(stage):
    gm = stage.gm("imputrescibles")
    phone = stage.player(gm, "Zoé", character=None)
    phone.locator("#copy-paper").tap()
    phone.locator("[name='sheet.ranks.force']").fill("6")
    phone.locator("input[name=name]").fill("Hercule")
    expect(phone.locator("#send")).not_to_have_attribute("aria-disabled", "true")
    stage.stop()
    stage.start()
    phone.reload()
    phone.locator("#copy-paper").tap()
    expect(phone.locator("[name='sheet.ranks.force']")).to_have_value("6")
    phone.locator("#send").tap()
    expect(phone.locator("main #objections")).to_be_visible()
    gm.locator(".member", has_text="Hercule").locator(".who").click()
    gm.locator("#send-back").click()
    gm.locator("input[name=comment]").fill("Moins de Force")
    gm.locator("#send").click()
    expect(phone.locator("#gm-comment")).to_contain_text("Moins de Force")
    phone.locator("#revise").tap()
    phone.locator("[name='sheet.ranks.force']").fill("5")
    phone.locator("#send").tap()
    expect(gm.locator("#gm-comment")).to_have_count(0)
    gm.locator("#approve").click()
    expect(phone.locator("#favourites")).to_be_visible()


def test_two_tabs_work_on_one_draft(stage):
    first = stage.phone(stage.table("imputrescibles"), character=None)
    second = first.context.new_page()
    second.goto(first.url)
    for tab in (first, second):
        tab.locator("#copy-paper").tap()
        tab.locator("#send").wait_for()
    first.locator("input[name=name]").fill("Hercule")
    first.locator("#start-over").wait_for()
    second.locator("[name='sheet.ranks.force']").fill("6")
    expect(second.locator("input[name=name]")).to_have_value("Hercule")
    first.locator("#start-over").tap()
    expect(first.locator("input[name=name]")).to_have_value("")
    first.locator("#set-aside button").tap()
    expect(first.locator("[name='sheet.ranks.force']")).to_have_value("6")


def test_notes_save_themselves_and_stay_their_owners(stage):
    gm = stage.gm("virrouge")
    phone = stage.player(gm, "Zoé")
    phone.locator("#tabs button").nth(2).tap()
    phone.locator("#my-notes summary").tap()
    with phone.expect_response("**/seats/*/notes?*"):
        phone.locator("#notes").fill("\n<b>Le MJ ment</b>")
    phone.reload()
    expect(phone.locator("#notes")).to_have_value("\n<b>Le MJ ment</b>")
    gm.locator("#player-view").click()
    preview = gm.frame_locator("#preview")
    preview.locator("#tabs button").nth(2).click()
    expect(preview.locator("#notes")).to_have_value("")


@pytest.mark.parametrize("game", GAMES)
def test_the_gm_changes_a_house_rule_and_reads_the_recap(stage, game):
    gm = stage.gm(game, locale="en-GB")
    gm.locator("#panels button").nth(2).click()
    expect(gm.locator(".reference").first).to_be_visible()
    gm.locator("#house-rules").click()
    gm.locator("[name='rules.tie_succeeds']").click()
    expect(gm.locator("button.reset")).to_have_count(1)
    gm.locator(".setting [aria-expanded]").first.click()
    gm.locator(".entry-row").first.wait_for()
    gm.locator("#send").click()
    expect(gm.locator(".index .altered")).to_have_count(1)
    change = newest_card(gm).locator(".note").inner_text().strip()
    gm.locator("#panels button").nth(3).click()
    gm.locator("#recap").click()
    expect(gm.locator(".chronicle")).to_contain_text(change)
    with gm.expect_download() as download:
        gm.locator("#recap-text").click()
    assert change in download.value.path().read_text(encoding="utf-8")
