"""The form of a power, from a sheet and back."""

from playwright.sync_api import expect

from tests.browser.stage import newest_card


def test_a_power_is_written_for_a_character_and_a_slip_loses_nothing(stage):
    gm = stage.gm("imputrescibles")
    for button in ("#edit-sheet", "#write-power", "#model-breath"):
        gm.locator(button).click()
    name, damage, tags = (gm.locator(f"[name='row.{each}']") for each in ("name", "damage", "tags"))
    name.fill("Haleine fétide")
    damage.fill("1d6 + @forse")
    expect(gm.locator("[id='problem-row.damage']")).to_contain_text("@force")
    expect(damage).to_be_focused()
    expect(gm.locator("#send")).to_have_attribute("aria-disabled", "true")
    damage.fill("2d6")
    tags.fill("acide, puant")
    expect(gm.locator("#sentence")).to_contain_text("puant")
    expect(gm.locator("#sentence")).to_contain_text("subit 2d6 points de dégâts")
    gm.locator("#send").click()
    expect(newest_card(gm)).to_contain_text("reçoit le pouvoir")
    expect(gm.locator("#right")).to_contain_text("Haleine fétide")
