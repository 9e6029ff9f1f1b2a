"""A GM fills a library, plays from it, and is offered what changes in it."""

from playwright.sync_api import expect

from tests.browser.stage import PHONE
from tests.browser.test_accessibility import faults
from tests.library.books import book


def test_a_foe_goes_from_the_library_to_a_table_and_back(stage):
    api = stage.table("virrouge")
    api.ok("POST", "/library/virrouge", book("virrouge"))
    table, library = stage.screen(api), stage.screen(api, PHONE)
    table.locator("#panels button").nth(1).click()
    library.goto("/library/virrouge")
    library.locator("#new-entry").tap()
    library.locator("[name='edited.name']").fill("Basilic")
    library.locator("#send:not([aria-disabled])").tap()
    table.locator("#model-basilic button").click()
    expect(table.locator("#model-basilic .keep")).to_have_attribute("data-standing", "same")
    assert faults(library) == []

    library.locator("#kept-foes-Basilic .described").tap()
    library.locator("[name='edited.sheet.max_pv']").fill("77")
    library.locator("#send:not([aria-disabled])").tap()
    table.locator("#library", has_text="1 mise à jour").click()
    expect(table.locator("#change-foes-Basilic")).to_contain_text("77")
    assert faults(table, "#dialog") == []
    table.get_by_role("button", name="Mettre à jour", exact=True).click()
    expect(table.locator("#library-changes")).to_have_count(0)

    with library.expect_download() as download:
        library.locator("#export-library").tap()
    library.locator("#kept-foes-Basilic [data-command]").tap()
    table.locator("#own-foes-Basilic .keep").click()
    expect(library.locator("#kept-foes-Basilic")).to_contain_text("77")
    library.locator("#undo").tap()
    expect(library.locator("#kept-foes-Basilic")).to_have_count(0)
    library.locator("#import-library").set_input_files(download.value.path())
    expect(library.locator("#kept-foes-Basilic")).to_contain_text("77")
