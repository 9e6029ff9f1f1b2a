"""Messages, counters, reminders, the shared display and the recap."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest

from paravent.web.http.access import seat_cookie
from tests.api.client import command, refusal
from tests.binder.files import image, post, upload


def heard(caller):
    return [card["label"] for card in caller.log() if card["type"] == "say" and not card["void"]]


@pytest.fixture
def display(gm):
    return replace(gm, token=gm.ok("POST", "display")["token"])


def test_a_message_reaches_those_named_its_author_and_the_gm(gm, zoe, ugo, display):
    zoe.send("say", text=" à tous ")
    zoe.send("say", text="au MJ", to=[])
    zoe.send("say", text="à Ugo", to=[ugo.character])
    gm.send("say", text="à Ugo, du MJ", to=[ugo.character])
    gm.send("say", text="une bévue")
    gm.send("undo")
    assert heard(gm) == ["à tous", "au MJ", "à Ugo", "à Ugo, du MJ", "une bévue"]
    assert heard(zoe) == ["à tous", "au MJ", "à Ugo"]
    assert heard(ugo) == ["à tous", "à Ugo", "à Ugo, du MJ"]
    assert heard(display) == ["à tous"]
    assert "bévue" not in str(zoe.log())


def test_a_whisper_to_the_hidden_is_refused_like_one_to_nobody(gm, zoe):
    foe = gm.ok("GET")["characters"][-1]["id"]
    gm.send("hide_characters", characters=[foe])
    answers = [
        zoe.call("POST", "commands", command("say", text="?", to=[id])).json() for id in (foe, "nobody")
    ]
    assert answers[0] == answers[1]


def test_a_hidden_counter_leaves_no_trace_until_it_is_shown(gm, zoe):
    before = zoe.ok("GET"), zoe.log()
    gm.send("set_counter", name="Rituel", value=1, maximum=6, hidden=True)
    gm.send("set_counter", name="rituel", value=2)
    assert (zoe.ok("GET"), zoe.log()) == before
    gm.send("set_counter", name="Rituel", value=3, hidden=False)
    assert zoe.ok("GET")["counters"] == [{"name": "Rituel", "value": 3, "maximum": 6, "hidden": False}]
    gm.send("set_counter", name="Rituel", value=None)
    assert gm.ok("GET")["counters"] == []


def test_time_stops_at_a_reminder_and_tells_the_gm_alone(gm, zoe):
    gm.send("remind", text="La lune se lève", at=7200)
    card = gm.send("pass_time", seconds=86_400)
    assert (gm.ok("GET")["clock"], "La lune" in card["lines"][0]["text"]) == (7200, True)
    assert "lune" not in str([zoe.ok("GET"), zoe.log()])
    assert (
        refusal(gm.call("POST", "commands", command("remind", text="Hier", at=7200)))[1] == "reminder-is-past"
    )
    gm.send("undo")
    assert [each["at"] for each in gm.ok("GET")["reminders"]] == [7200]
    for _ in range(2):
        gm.send("pass_time", seconds=86_400)
    assert gm.ok("GET")["clock"] == 7200 + 86_400


def test_a_reminder_that_a_fight_runs_past_is_told_too(gm):
    gm.send("remind", text="La mèche", at=1)
    gm.send("start_fight")
    while not gm.ok("GET")["clock"]:
        card = gm.send("next")
    assert "La mèche" in card["lines"][0]["text"]


def test_the_display_reads_what_all_may_sends_nothing_and_ends_with_the_invite(gm, zoe, display):
    zoe.send("roll", expression="1d1+41", visibility="private")
    assert display.log() == []
    assert all(each["sheet"] is None for each in display.ok("GET")["characters"])
    writes = gm.http.app.state.club.writes
    attempts = [
        display.call("POST", "commands", command("roll", expression="1d6")),
        display.call("PATCH", "seats/everyone", {"character": zoe.character}),
        post(display, "images", image()),
        display.call("POST", "display"),
    ]
    assert {refusal(each) for each in attempts} == {(403, "display-only-reads")}
    assert gm.http.app.state.club.writes == writes
    assert gm.http.post("/api/v1/join", json={"invite": display.token, "name": "TV"}).status_code == 404
    assert display.call("GET", "/tables").status_code == 401
    gm.ok("POST", "invite")
    assert display.call("GET").status_code == 401


def test_the_recap_is_drafted_from_the_evening_and_opens_the_next(gm, zoe, monkeypatch):
    foe, lurker = (each["id"] for each in gm.ok("GET")["characters"][-2:])
    gm.send("hide_characters", characters=[lurker])
    gm.send("pin_line", text="Ils ouvrent la crypte.")
    gm.send("share", image=upload(gm, image(), "crypte.png"))
    gm.send("say", text="Une cloche sonne.")
    gm.send("say", text="Tu es mordue.", to=[zoe.character])
    gm.send("pin_line", text="L’abbé ment.", secret=True)
    gm.send("act", action="hurt", values={"amount": 50, "targets": [foe, lurker]})
    gm.send("act", action="hurt", values={"amount": 50, "targets": [gm.ok("GET")["characters"][1]["id"]]})
    gm.send("reward", loot=[{"item": "Calice", "to": zoe.character}])
    public = gm.http.get(f"/tables/{gm.table}/recap", headers=zoe.headers).text
    assert ("Une cloche" in public, "Ils ouvrent" in public) == (True, False)

    def draft():
        return gm.http.post(f"/tables/{gm.table}/recap", json={}, headers=gm.headers).json()

    page = draft()
    beginning = (
        "Ils ouvrent la crypte.\n\n![[crypte.png]]\n\nUne cloche sonne.\n\n> [!secret]\n> L’abbé ment."
    )
    assert page["text"].startswith(beginning)
    assert page["text"].index("John") < page["text"].index("Truand")
    assert [word in page["text"] for word in ("Truand", "Calice", "Zombie", "mordue")] == [
        True,
        True,
        False,
        False,
    ]
    gm.ok(
        "POST", f"pages/{page['id']}/text", {"base": page["text"], "text": "Il pleuvait.\n\n" + page["text"]}
    )
    assert draft()["text"].startswith("Il pleuvait.")
    gm.send("share", page=page["id"])
    public = gm.http.get(f"/tables/{gm.table}/recap", headers=zoe.headers).text
    assert ("Il pleuvait" in public, "abbé" in public) == (True, False)

    def openings():
        gm.ok("POST", "pages", {"title": "Acte 2"})
        cookie = {"cookie": f"{seat_cookie(gm.table)}={zoe.token}"}
        gms, own = (
            gm.http.get(f"/tables/{gm.table}", headers=gm.headers),
            gm.http.get(f"/play/{gm.table}", headers=cookie),
        )
        return "Il pleuvait" in gms.text, 'id="last-time"' in own.text

    assert openings() == (False, False)
    later = SimpleNamespace(
        now=lambda zone: datetime.now(UTC) + timedelta(days=7), fromisoformat=datetime.fromisoformat
    )
    monkeypatch.setattr("paravent.table.sight.telling.recap.datetime", later)
    assert openings() == (True, True)


def test_the_log_says_the_day_of_the_cards_that_are_not_todays(gm, monkeypatch):
    with monkeypatch.context() as past:
        past.setattr("paravent.table.commands.context.now", lambda: "2020-03-14T11:00:00+00:00")
        for text in ("Il pleut.", "Il grêle."):
            gm.send("say", text=text)
    gm.send("say", text="Il fait beau.")
    page = gm.http.get(f"/tables/{gm.table}", headers=gm.headers | {"accept-language": "fr"}).text
    assert "Il fait beau." in page.partition("14 mars 2020")[0]
    assert page.count("14 mars 2020") == 1


@pytest.mark.parametrize("form", ["recap", "recap.txt"])
def test_the_recap_names_a_roller_once(gm, form):
    hero = gm.ok("GET")["characters"][0]
    gm.send(
        "act",
        action="check",
        character=hero["id"],
        values=gm.ok("GET", f"characters/{hero['id']}/offers")["favourites"][0]["values"],
    )
    told = gm.http.get(f"/tables/{gm.table}/{form}", headers=gm.headers).text
    assert told.rpartition('class="chronicle"')[2].count(hero["name"]) == 1


def test_the_recap_as_text_keeps_a_name_that_looks_like_markup(gm):
    names = ["<b>Ann</b> &amp; Cie", "<i>Bob"]
    for name in names:
        gm.send("add_character", name=name)
    rivals = [each["id"] for each in gm.ok("GET")["characters"] if each["name"] in names]
    gm.send("oppose", sides=[{"character": id, "values": {"first": "FOR"}} for id in rivals])
    while pending := gm.ok("GET")["pending"]:
        gm.send("answer", prompt=pending[0]["prompts"][0]["id"])
    told = gm.http.get(f"/tables/{gm.table}/recap.txt", headers=gm.headers).text
    rolls = [line for line in told.splitlines() if line.startswith(" ") and " · " in line]
    assert [all(name in line for name in names) for line in rolls] == [True, True]
