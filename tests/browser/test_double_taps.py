"""Two taps at one place within half a second are one, though the first has redrawn the page."""

import pytest
from playwright.sync_api import expect

from tests.browser.fingers import Finger
from tests.browser.stage import PHONE, invite_link, newest_card, wait_until_live
from tests.browser.test_slow_network import held_back

# Once an event has come this far, the page acts on it.
LISTEN = """() => {
  window.heard = [];
  for (const name of ["click", "keydown"]) document.addEventListener(name, () => heard.push(name));
}"""


def tap(control):
    Finger(control).tap()


def tap_twice(control, until, key=None):
    """The second comes when `until` shows that the first has done its work, and must reach nothing."""
    finger, page = Finger(control), control.page
    touch = (lambda: finger.press(key)) if key else finger.tap
    touch()
    until.wait_for(state="attached")
    expect(page.locator("[data-busy]")).to_have_count(page.locator("#question[open]").count())
    page.evaluate(LISTEN)
    touch()
    assert page.evaluate("heard") == []
    return finger


@pytest.fixture
def gm(hasty):
    return hasty.gm("imputrescibles")


@pytest.fixture
def api(hasty, gm):
    return hasty.api(gm)


def invite(gm):
    tap(gm.locator("#invite"))
    return gm.locator("#invite-link").get_attribute("href")


def test_a_roll_is_made_once_and_again_after_half_a_second(gm, api):
    cards = gm.locator("#log .card")
    finger = tap_twice(gm.locator("#favourites [data-command]").first, cards.nth(0))
    assert len(api.log()) == 1
    finger.tap(after=0.4)
    expect(cards).to_have_count(2)

    tap_twice(gm.locator("#free-roll"), gm.locator("#send"))
    gm.locator("input[name=expression]").fill("1d6")
    tap_twice(gm.locator("#send"), cards.nth(2))
    tap_twice(gm.locator("#undo"), cards.nth(3), key="z")
    assert [entry["type"] for entry in api.log()[2:]] == ["roll", "undo"]


def test_a_turn_passes_once(gm, api):
    api.send("start_fight")
    for key in (None, "s", "Enter"):
        before = len(api.log())
        tap_twice(gm.locator("#next"), gm.locator("#log .card").nth(before), key)
        assert len(api.log()) == before + 1


def test_a_cross_takes_one_row_from_a_list(gm, api):
    for name in ("Quai", "Cave", "Toit"):
        api.send("save_encounter", name=name, foes="1 truand")
    tap(gm.locator("#panels button").nth(1))
    two_rows = ":nth-child(2):last-child"
    tap_twice(gm.locator("#encounters [data-command]").first, gm.locator(f"#encounters > {two_rows}"))
    assert len(api.ok("GET")["encounters"]) == 2

    tap(gm.locator("#panels button").nth(0))
    tap(gm.locator("#edit-sheet"))
    crosses = gm.locator("#dialog [data-remove*=skills]")
    crosses.first.wait_for()
    before = crosses.count()
    tap_twice(crosses.first, gm.locator("#send:not([aria-disabled])"))
    expect(crosses).to_have_count(before - 1)


def test_what_cannot_be_undone_asks_and_a_double_tap_does_not_answer(gm, api):
    code = invite(gm).rpartition("/")[2]
    zoe, _, _ = (api.join(name, code) for name in ("Zoé", "Max", "Léa"))
    question, seats = gm.locator("#question[open]"), gm.locator("#seats > li")
    expect(seats).to_have_count(3)

    handing_over = seats.first.locator("[data-request*=handover]")
    finger = tap_twice(handing_over, question)
    finger.tap(after=1)
    expect(question).to_contain_text("Zoé")
    tap(question.locator("[value=no]"))
    expect(question).to_have_count(0)
    handing_over.focus()
    tap_twice(handing_over, question, key="Enter")
    expect(question.locator("[value=no]")).to_be_focused()
    gm.keyboard.press("Escape")
    expect(question).to_have_count(0)
    expect(handing_over).to_be_focused()
    zoe.ok("GET")

    tap_twice(seats.first.locator("[data-request*=DELETE]"), question)
    tap_twice(question.locator("[value=yes]"), gm.locator("#seats > :nth-child(2):last-child"))
    assert [each["name"] for each in api.ok("GET")["players"]] == ["Max", "Léa"]

    for name in ("Lundi", "Mardi"):
        api.ok("POST", "/tables", {"game": "virrouge", "name": name})
    gm.goto("/data")
    tap_twice(gm.locator("#tables [data-request*=DELETE]").first, question)
    tap_twice(question.locator("[value=yes]"), gm.locator("#tables > :nth-child(2):last-child"))
    assert len(api.ok("GET", "/tables")) == 2


def test_joining_takes_one_seat_and_an_answer_is_given_once(hasty, gm, api):
    phone = hasty.device(PHONE, invite(gm))
    phone.locator("input[name=name]").fill("Zoé")
    tap_twice(phone.locator(".pick-one button").first, phone.locator("body[data-live]"))
    assert api.log() == []

    (hero,) = (each["character"] for each in api.ok("GET")["players"])
    for preset in ("run", "run"):
        api.send("request", characters=[hero], values={"preset": preset})
    expect(gm.locator(".prompt")).to_have_count(2)
    tap_twice(phone.locator("#rising [data-choice=roll]"), phone.locator(".verdict"))
    assert len(api.ok("GET")["pending"]) == 1


def test_a_slow_join_is_posted_once_however_late_the_second_tap(hasty, gm):
    phone = hasty.device(PHONE, invite_link(gm))
    phone.locator("input[name=name]").fill("Zoé")
    finger, posts = Finger(phone.locator(".pick-one button").first), []
    phone.on("request", lambda request: request.method == "POST" and posts.append(request))
    with held_back(phone) as wait_for_one:
        finger.tap()
        wait_for_one()
        finger.tap(after=2)
    wait_until_live(phone)
    assert len(posts) == 1


def test_steppers_chips_that_count_faces_and_typing_lose_no_tap(gm):
    def tap_thrice(control):
        finger = Finger(control)
        for _ in range(3):
            finger.tap(after=0.1)

    tap(gm.locator("#clock"))
    tap_thrice(gm.locator(".stepper button").last)
    expect(gm.locator("input[name=amount]")).to_have_value("4")

    tap(gm.locator("#add-foes"))
    tap_thrice(gm.locator("#models .chip").first)
    expect(gm.locator("#models .chip").first).to_contain_text("× 3")

    tap(gm.locator("#free-roll"))
    gm.locator("input[name=expression]").press_sequentially("3d6+100")
    tap(gm.locator("#send-otherwise"))
    tap(gm.locator(".tapping summary"))
    tap_thrice(gm.locator(".pad [data-face='2']"))
    tap(gm.locator(".pad [type=submit]"))
    expect(newest_card(gm).locator(".verdict")).to_have_text("106")
