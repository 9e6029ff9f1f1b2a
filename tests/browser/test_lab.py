from playwright.sync_api import expect

from tests.browser.stage import LAPTOP, PHONE


def test_a_comparison_is_built_shared_and_exported(stage):
    page = stage.device(LAPTOP)
    page.locator("#odds-lab").click()
    for letter in "cb":
        page.locator(f"button[value='remove {letter}']").click()
        expect(page.locator(f"#series-{letter}")).to_have_count(0)
    page.locator("#adding summary").click()
    page.locator("button[value=add]").click()
    formula = page.locator("#formula-b")
    formula.fill("2d")
    expect(page.locator("#verdict-b .problem")).to_be_visible()
    formula.press_sequentially("6+1")
    formula.press("Enter")
    expect(page.locator("#verdict-b .chance")).to_have_text("8")
    expect(formula).to_be_focused()

    friend = stage.device(PHONE, page.url)
    expect(friend.locator("#formula-b")).to_have_value("2d6+1")
    expect(friend.locator("polyline")).to_have_count(2)
    with friend.expect_download() as download:
        friend.locator("#export").tap()
    assert '"2d6+1";8,0' in download.value.path().read_text(encoding="utf-8-sig")


def test_a_phone_steps_a_score_and_compares_a_house_rule(stage):
    page = stage.device(PHONE, "/odds?a.game=imputrescibles&a.first=3&a.second=2")
    for _ in range(2):
        page.locator("[id='a.first'] + button").tap()
    # 2d6 at or under 7, then strictly under.
    expect(page.locator("#verdict-a .chance")).to_contain_text("58,3")
    expect(page.locator(".lab-grid [aria-current]")).to_have_text("58")
    page.locator("[data-change='option.tie_succeeds=false'] button").tap()
    expect(page.locator("#verdict-b .chance")).to_contain_text("41,7")
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
