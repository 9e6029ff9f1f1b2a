"""Nothing typed is lost to a second tab, a cut connection, Escape or a closed tab."""

import pytest
from playwright.sync_api import expect

from tests.browser.fingers import say_yes
from tests.browser.stage import newest_card, wait_until_live


@pytest.fixture
def gm(stage):
    return stage.gm("imputrescibles")


@pytest.fixture
def api(stage, gm):
    return stage.api(gm)


def another_tab(page, url=None):
    tab = page.context.new_page()
    tab.goto(url or page.url)
    wait_until_live(tab)
    return tab


def cut(page):
    page.route("**/*", lambda route: route.abort())


def write(page, text):
    page.locator("#notes").focus()
    page.keyboard.press("Control+End")
    page.keyboard.type(text)


@pytest.fixture
def notes(gm, api):
    api.ok("PATCH", "seats/gm", {"notes": "Indices"})
    gm.locator("#panels button").last.click()
    expect(gm.locator("#notes")).to_have_value("Indices")


@pytest.mark.usefixtures("notes")
def test_notes_written_in_two_tabs_both_survive(gm, api):
    second = another_tab(gm)
    cut(second)
    write(second, "\nle phare")
    with gm.expect_response(lambda answer: "la clé" in (answer.request.post_data or "")):
        write(gm, "\nla clé")
    second.unroute_all()
    write(second, " nord ")
    both = "Indices\nla clé\nle phare nord "
    for tab in (second, gm):
        expect(tab.locator("#notes")).to_have_value(both)
    assert api.ok("GET")["notes"] == both


@pytest.mark.usefixtures("notes")
def test_notes_written_out_of_reach_are_marked_and_sent_after_the_tab_was_closed(stage, gm):
    url = gm.url
    stage.stop()
    write(gm, "\nla clé")
    expect(gm.locator("#notes-unsaved")).to_be_visible()
    gm.close()
    stage.start()
    back = another_tab(gm, url.partition("?")[0])
    other_device = stage.gm()
    other_device.goto(url)
    expect(other_device.locator("#notes")).to_have_value("Indices\nla clé")
    back.locator("#panels button").last.click()
    expect(back.locator("#notes")).to_have_value("Indices\nla clé")
    expect(back.locator("#notes-unsaved")).to_be_hidden()


@pytest.mark.usefixtures("notes")
def test_a_save_whose_answer_is_lost_leaves_no_half_line(gm, api):
    def lose_the_answer(route):
        route.fetch()
        route.abort()

    gm.route("**/notes", lose_the_answer)
    write(gm, "\nla cl")
    expect(gm.locator("#notes-unsaved")).to_be_visible()
    gm.unroute_all(behavior="wait")
    write(gm, "é")
    expect(gm.locator("#notes-unsaved")).to_be_hidden()
    assert api.ok("GET")["notes"] == "Indices\nla clé"


EDITORS = {
    "house rules": (["#menu summary", "#menu [data-dialog*=house-rules]"], "input[data-numeric]", "7"),
    "sheet": (["#edit-sheet"], "input[name$='profile.name']", "Hazel la Rousse"),
    "foes": (["#add-foes"], "input[name=foes]", "2 truands"),
}


@pytest.mark.parametrize(("buttons", "field", "typed"), EDITORS.values(), ids=EDITORS)
def test_a_dialogs_work_ends_only_when_it_is_discarded_or_sent(gm, api, buttons, field, typed):
    def reopen(page):
        expect(page.locator(f"#dialog {field}")).to_have_count(0)
        for button in buttons:
            page.locator(button).click()
        return page.locator(f"#dialog {field}").first

    before = reopen(gm).input_value()
    gm.locator(f"#dialog {field}").first.fill(typed)
    gm.keyboard.press("Escape")
    expect(reopen(gm)).to_have_value(typed)
    gm.locator("#free-roll").click()
    expect(reopen(gm)).to_have_value(typed)
    gm.locator("[data-discard]").click()
    say_yes(gm)
    expect(gm.locator(f"#dialog {field}").first).to_have_value(before)

    cut(gm)
    gm.locator(f"#dialog {field}").first.fill(typed)
    gm.close()
    back = another_tab(gm)
    expect(reopen(back)).to_have_value(typed)
    back.locator("#send").click()
    expect(newest_card(back)).to_be_visible()
    assert len(api.log()) == 1
    reopen(back).wait_for()
    expect(back.locator("[data-discard]")).to_be_hidden()


def test_taps_are_kept_where_they_prepare_something_and_not_where_they_pick_a_roll(gm):
    for opener, is_kept in (("#add-foes", True), ("#free-roll", False)):
        gm.locator(opener).click()
        chip = gm.locator("#dialog .chip").first
        chip.click()
        expect(chip).to_have_attribute("aria-pressed", "true")
        gm.keyboard.press("Escape")
        gm.locator(opener).click()
        expect(chip).to_have_attribute("aria-pressed", str(is_kept).lower())
        gm.keyboard.press("Escape")


def test_keys_sleep_under_a_dialog_and_a_number_may_have_the_minus_that_the_pages_write(gm, api):
    api.send("roll", expression="1d6")
    gm.locator(".card [data-dialog*=amend]").click()
    gm.locator("#dialog h2").focus()
    gm.keyboard.press("z")
    gm.locator("input[name=total]").fill(" − 1 002")
    gm.keyboard.press("Enter")
    expect(gm.locator("#dialog form")).to_have_count(0)
    assert [entry["type"] for entry in api.log()] == ["roll", "amend"]
    expect(newest_card(gm).locator(".verdict")).to_have_text("−1002")
