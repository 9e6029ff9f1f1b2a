"""The page that stops Paravent."""

import shutil

from playwright.sync_api import expect

from tests.browser.test_accessibility import faults


def test_the_gm_thinks_again_then_quits_though_the_backup_fails(stage):
    gm = stage.gm("virrouge")
    table = gm.url

    def open_the_page():
        gm.locator("#menu summary").click()
        gm.get_by_role("link", name="Quitter Paravent").click()

    open_the_page()
    gm.get_by_role("link", name="Continuer à jouer").click()
    expect(gm).to_have_url(table)

    shutil.rmtree(stage.folder / "backups", ignore_errors=True)
    (stage.folder / "backups").touch()
    open_the_page()
    gm.get_by_role("button", name="Sauvegarder et quitter").click()
    expect(gm.locator("#not-backed-up")).to_contain_text("backups")
    assert faults(gm) == []
    assert stage.errors.pop(0) == "/quit"

    gm.get_by_role("button", name="Quitter sans cette copie").press("Enter")
    expect(gm.get_by_role("heading", name="Paravent est arrêté")).to_be_focused()
    assert faults(gm) == []
