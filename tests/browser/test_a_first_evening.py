"""A new GM writes a scene, then runs a demo scenario from its first page to its recap, in Paravent alone."""

import base64

from playwright.sync_api import expect

from tests.binder.files import image, photo, zipped
from tests.browser.fighting import fight_on, ids
from tests.browser.stage import PHONE, invite_link, join, wait_until_live

TELEVISION = {"viewport": {"width": 1280, "height": 720}}
BRING = """([element, event, name, type, content]) => {
  const files = new DataTransfer();
  const bytes = Uint8Array.from(atob(content), (letter) => letter.charCodeAt(0));
  files.items.add(new File([bytes], name, { type }));
  const options = { bubbles: true, cancelable: true, dataTransfer: files, clipboardData: files };
  const Kind = event === "drop" ? DragEvent : ClipboardEvent;
  document.querySelector(element).dispatchEvent(new Kind(event, options));
}"""


def bring(page, event, element, name, content, type="image/png"):
    page.evaluate(BRING, [element, event, name, type, base64.b64encode(content).decode()])


def is_loaded(picture):
    picture.scroll_into_view_if_needed()
    return picture.evaluate("async (image) => (await image.decode(), image.naturalWidth > 0)")


def write_a_scene(gm):
    gm.locator("#new-page").click()
    expect(gm.locator(".page-title")).to_be_focused()
    gm.keyboard.type("0. Prologue")
    text, preview = gm.locator(".page-text"), gm.locator(".preview")
    text.click()
    gm.keyboard.type("Un cri dans la nuit. ")
    gm.locator("#insert-check").click()
    gm.locator("#finder-box").fill("perce")
    gm.locator("#dialog [type=submit]").click()
    gm.keyboard.press("Enter")
    gm.locator("#write-secret").click()
    gm.keyboard.type("C'est le chat.")
    gm.keyboard.press("Control+End")
    bring(gm, "drop", ".page-text", "ruelle.png", image("navy", (600, 300)))
    expect(preview.locator("img")).to_have_count(1)
    bring(gm, "paste", ".page-text", "image.png", image("olive"))
    expect(preview.locator("img")).to_have_count(2)
    expect(preview.locator(".secret-block p")).to_have_text("C'est le chat.")
    expect(preview.locator(".secret-block img")).to_have_count(0)
    expect(preview.locator("[data-asks]")).to_have_text("Percevoir")
    gm.locator("#done-writing").click()
    expect(gm.locator("#pages [aria-current]")).to_have_text("0. Prologue")


def open_scene(gm, name):
    gm.locator("#pages button", has_text=name).click()
    expect(gm.locator("#show-page")).to_contain_text(name)


def say(page, text, to):
    page.locator("#say").click()
    page.locator("#recipients button", has_text=to).click()
    page.locator("#recipients [aria-pressed=true]", has_text=to).wait_for()
    page.locator("#dialog textarea").fill(text)
    page.locator("#send").click()


def drag(page, piece, target):
    for handle, press in ((piece, page.mouse.down), (target, page.mouse.up)):
        box = handle.bounding_box()
        page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, steps=3)
        press()


def test_from_a_blank_page_to_the_recap_with_two_phones_and_the_display(stage):
    api = stage.table("imputrescibles", scenario=True)
    gm = stage.screen(api)
    link = invite_link(gm)
    zoe, ugo = (join(stage.device(PHONE, link), name) for name in ("Zoé", "Ugo"))
    gm.locator("#invite").click()
    television = wait_until_live(stage.device(TELEVISION, gm.locator("#display-link").get_attribute("href")))
    gm.keyboard.press("Escape")
    write_a_scene(gm)

    zoe.locator("#tabs button").nth(1).tap()
    zoe.locator("#portrait input").set_input_files(
        {"name": "moi.jpg", "mimeType": "image/jpeg", "buffer": photo()}
    )
    assert is_loaded(television.locator("#cast img"))
    zoe.locator("#tabs button").first.tap()

    open_scene(gm, "Héron")
    gm.locator("#scene .name-link", has_text="Sal").click()
    expect(gm.locator("#dialog-title")).to_have_text("Caïd")
    gm.locator("#send").click()
    gm.locator("#scene .person").click()
    expect(gm.locator("#right .sheet-title")).to_have_text("Caïd")
    gm.locator("#scene [data-asks]").click()
    for phone in (zoe, ugo):
        phone.locator("#rising .main").tap()
    expect(gm.locator("#log .prompt")).to_have_count(2)
    gm.locator("[data-answers]").click()
    expect(television.locator("#last .verdict:visible")).to_have_count(4)
    gm.locator("#scene [data-hands-out]").click()
    zoe.locator("[data-reads]").tap()
    expect(zoe.locator("#dialog .story")).to_contain_text("cinquante caisses")
    assert "Sal savait" not in zoe.content()
    zoe.keyboard.press("Escape")

    gm.locator("#scene .name-link", has_text="entrepôt").click()
    gm.locator("#scene .figure [data-hands-out]").click()
    assert is_loaded(ugo.locator(".shown-picture img"))
    gm.locator("#scene [data-rolls]").click()
    gm.locator("#counters [data-repeats]").last.click()
    expect(television.locator("#counters")).to_contain_text("1/3")
    say(gm, "Tu entends respirer sous les tonneaux.", to="Hazel")
    expect(zoe.locator("#log")).to_contain_text("respirer")
    say(zoe, "Je ne dis rien aux autres.", to="Au MJ seul")
    expect(gm.locator("#log")).to_contain_text("Je ne dis rien")
    gm.locator("#pin-line").click()
    gm.locator("#dialog input[name=text]").fill("Hazel garde un secret.")
    gm.keyboard.press("Enter")

    open_scene(gm, "cargaison")
    gm.locator("[data-starts]").click()
    gm.locator("#next").click()
    gm.locator("#show-picture").click()
    drag(gm, gm.locator(".piece.foe"), gm.locator(".place-name", has_text="Entrepôt"))
    expect(television.locator(".spot", has_text="Entrepôt").locator(".piece")).to_contain_text("10")
    expect(television.locator("#cast .active")).to_have_count(1)
    for _ in range(3):
        fight_on(api)
    while api.ok("GET")["pending"]:
        fight_on(api)
    zombies = [each["id"] for each in api.ok("GET")["fight"]["fighters"] if each["side"]]
    api.send("act", action="hurt", values={"amount": 50, "targets": zombies})
    gm.locator("#end-fight").click()
    api.send("reward", shares=[{"character": id, "experience": 2} for id in ids(api, "player")])

    gm.locator("#bar summary").click()
    gm.locator("#write-recap").click()
    expect(gm.locator(".preview")).to_contain_text("Ils sont tombés")
    gm.locator(".page-text").click()
    gm.keyboard.press("Control+Home")
    gm.keyboard.type("Une nuit de pluie. ")
    expect(gm.locator(".preview")).to_contain_text("Une nuit de pluie.")
    gm.locator("#done-writing").click()
    gm.locator("#share-page").click()
    gm.locator("#send").click()
    ugo.locator("#tabs button").last.tap()
    expect(ugo.locator("#handouts button")).to_have_count(2)
    ugo.locator("#handouts button").first.tap()
    for told in ("Une nuit de pluie.", "Hazel garde un secret.", "Zombie ×10", "expérience"):
        expect(ugo.locator("#dialog .story")).to_contain_text(told)
    assert is_loaded(ugo.locator("#dialog img"))
    assert not any(
        words in page.content() for page in (ugo, television) for words in ("respirer", "Je ne dis rien")
    )


def test_a_vault_comes_as_a_folder_or_a_dropped_zip_and_the_search_box_finds_it(stage, tmp_path_factory):
    gm, folder = stage.gm("virrouge"), tmp_path_factory.mktemp("Coffre")
    (folder / "Lieux").mkdir()
    (folder / "Lieux/Forêt.md").write_text("Des chênes. ![[plan.png]]", encoding="utf-8")
    (folder / "plan.png").write_bytes(image())
    gm.locator("#binder").click()
    gm.locator("#import-folder input").set_input_files(folder)
    expect(gm.locator("#report")).to_contain_text("Pages : 1. Images : 1.")
    gm.keyboard.press("Escape")
    assert is_loaded(gm.locator("#scene img"))
    bring(gm, "drop", "#log-scroll", "suite.zip", zipped({"Marais.md": "Des hérons."}), "application/zip")
    expect(gm.locator("#report")).to_contain_text("Pages : 1. Images : 0.")
    gm.keyboard.press("Escape")
    gm.locator("#q").fill("HERON")
    gm.locator(".found button", has_text="Marais").click()
    expect(gm.locator("#scene .story")).to_contain_text("Des hérons.")


def test_what_is_typed_while_the_server_is_away_is_kept_and_an_old_version_comes_back(stage):
    gm = stage.gm("virrouge")
    api = stage.api(gm)
    page = api.ok("POST", "pages", {"title": "Crypte", "text": "Le premier jet."})
    gm.locator("#write-page").click()
    gm.route("**/text", lambda route: route.abort())
    gm.locator(".page-text").fill("Le second jet.")
    expect(gm.locator("#scene .unsaved")).to_be_visible()
    gm.unroute("**/text")
    gm.goto(f"/tables/{api.table}")
    expect(gm.locator("#scene .story")).to_contain_text("Le second jet.")
    gm.locator("#write-page").click()
    gm.locator("#filing").click()
    gm.locator("#versions button").click()
    gm.locator("#go-back").click()
    expect(gm.locator(".page-text")).to_have_value(page["text"])
