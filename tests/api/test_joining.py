"""Getting a seat, losing it, and getting it back, as a browser would."""

import re
import time
from html import unescape

import pytest

from paravent.table.access import lobby
from paravent.table.access.door import MOST_KNOCKS
from tests.api.client import Caller, refusal


class Phone:
    """A browser's cookies, at one invite."""

    def __init__(self, gm, invite=None):
        self.gm, self.path, self.cookies = gm, f"/join/{invite or gm.invite}", {}

    def ask(self, method, path=None, hears=True, **form):
        headers = {"cookie": "; ".join(f"{name}={value}" for name, value in self.cookies.items())}
        http = self.gm.http
        answer = http.request(method, path or self.path, data=form, headers=headers, follow_redirects=False)
        http.cookies.clear()
        if hears:
            self.cookies.update(answer.cookies)
        return answer

    def look(self):
        return unescape(self.ask("GET").text)

    def knock(self, name):
        """The address at which the GM answers."""
        self.look()
        assert self.ask("POST", knock=name).status_code == 303
        code = re.search(r'knock-code">(\d{4})<', self.look())[1]
        door = self.gm.http.app.state.club.door
        knock = door.knocks(self.gm.http.app.state.club.table(self.gm.table))[-1]
        assert knock.code == code
        return f"/tables/{self.gm.table}/knocks/{knock.id}"

    @property
    def seat(self):
        self.ask("GET")
        token = self.cookies.get(f"paravent-seat-{self.gm.table}")
        answer = Caller(self.gm.http, token, self.gm.table).call("GET")
        return answer.json() if answer.is_success else None


def answer(gm, knock, method="POST"):
    return gm.http.request(method, knock, headers=gm.headers).status_code


def names(gm):
    return [player["name"] for player in gm.ok("GET")["players"]]


@pytest.mark.parametrize("hands_over", [False, True])
def test_a_second_tap_on_joining_gives_the_same_seat(gm, zoe, hands_over):
    phone = Phone(gm, gm.ok("POST", f"seats/{zoe.seat}/handover")["invite"] if hands_over else None)
    phone.look()
    # A browser drops the first answer when it sends the second request.
    assert phone.ask("POST", hears=False, name="Max").status_code == 303
    assert phone.ask("POST", name="Max").status_code == 303
    assert phone.seat["seat"]["name"] == ("Zoé" if hands_over else "Max")
    assert names(gm) == (["Zoé"] if hands_over else ["Zoé", "Max"])
    assert Phone(gm, phone.path.rpartition("/")[2]).ask("POST", name="Max").status_code in (404, 409)


def test_a_ticket_repeats_a_join_but_never_revives_a_token(gm):
    joining = {"invite": gm.invite, "name": "Zoé", "ticket": "a long random secret"}
    first = Caller(gm.http).ok("POST", "/join", joining)
    assert Caller(gm.http).ok("POST", "/join", joining) == first
    gm.ok("POST", f"seats/{first['seat']}/handover")
    assert refusal(Caller(gm.http).call("POST", "/join", joining)) == (409, "name-taken")


def test_renewing_the_invite_ends_an_unused_hand_over(gm, zoe):
    code = gm.ok("POST", f"seats/{zoe.seat}/handover")["invite"]
    gm.ok("POST", "invite")
    assert refusal(Caller(gm.http).call("POST", "/join", {"invite": code, "name": "Z"})) == (
        404,
        "unknown-invite",
    )


def test_it_is_me_gives_the_seat_to_that_phone_alone_once_the_gm_agrees(gm, zoe):
    phone, impostor = Phone(gm), Phone(gm)
    assert 'name="knock" value="Zoé"' in phone.ask("POST", name="zoe").text
    knock, other = phone.knock("Zoé"), impostor.knock("Zoé")
    assert (phone.seat, zoe.call("GET").status_code) == (None, 200)
    assert answer(gm, knock) == 200
    assert (phone.seat["seat"]["id"], zoe.call("GET").status_code) == (zoe.seat, 401)
    assert (answer(gm, other), impostor.seat) == (404, None)


@pytest.mark.parametrize("ending", ["refused", "given up", "renewed", "removed", "handed over", "stale"])
def test_a_knock_that_has_ended_lets_nobody_in(gm, zoe, ending, monkeypatch):
    phone, later = Phone(gm), time.monotonic() + lobby.PATIENCE
    knock = phone.knock("Zoé")
    match ending:
        case "refused":
            assert answer(gm, knock, "DELETE") == 200
            assert "Le MJ a refusé" in phone.look()
        case "given up":
            phone.ask("POST", **{"never-mind": "1"})
        case "renewed":
            gm.ok("POST", "invite")
        case "removed":
            gm.ok("DELETE", f"seats/{zoe.seat}")
        case "handed over":
            gm.ok("POST", f"seats/{zoe.seat}/handover")
        case "stale":
            monkeypatch.setattr(lobby, "monotonic", lambda: later + 60)
    assert (answer(gm, knock), phone.seat) == (404, None)


def test_knocks_cannot_bury_the_gms_screen(gm, zoe):
    statuses = [Phone(gm).ask("POST", knock="Zoé").status_code for _ in range(MOST_KNOCKS + 1)]
    assert statuses == [303] * MOST_KNOCKS + [409]


def test_a_hand_over_warns_a_phone_that_has_a_seat(gm, zoe):
    phone = Phone(gm)
    phone.ask("POST", name="Max")
    phone.path = f"/join/{gm.ok('POST', f'seats/{zoe.seat}/handover')['invite']}"
    assert "tient déjà la place de Max" in phone.look()
    assert phone.seat["seat"]["name"] == "Max"


@pytest.mark.parametrize("who_asks", ["the GM", "the player"])
def test_a_removed_player_comes_back_to_their_notes_drafts_and_character(gm, zoe, nahia, who_asks):
    dialog = f"/tables/{gm.table}/dialog"
    zoe.ok("PATCH", f"seats/{zoe.seat}", {"character": nahia, "notes": "Le maire ment"})
    gm.http.post(dialog, json={"dialog": "creation", "name": "Brouillonne"}, headers=zoe.headers)
    before = [gm.send("roll", expression="1d4"), zoe.send("roll", expression="1d6", visibility="private")]
    gm.ok("DELETE", f"seats/{zoe.seat}")
    gm.send("roll", expression="1d8", visibility="gm")
    missed = gm.send("roll", expression="1d10")
    if who_asks == "the GM":
        back = gm.join("Zoé", gm.ok("POST", f"seats/{zoe.seat}/readmission")["invite"])
    else:
        phone = Phone(gm)
        assert "avec vos notes" in phone.ask("POST", name="Zoé").text
        answer(gm, phone.knock("Zoé"))
        assert phone.seat
        back = Caller(gm.http, phone.cookies[f"paravent-seat-{gm.table}"], gm.table)
    view = back.ok("GET")
    assert (view["notes"], view["seat"]["character"]) == ("Le maire ment", nahia)
    resumed = gm.http.post(dialog, json={"dialog": "creation", "resumes": True}, headers=back.headers)
    assert "Brouillonne" in resumed.text
    assert [(x["seq"], x["id"]) for x in back.log()] == list(
        enumerate((x["id"] for x in (*before, missed)), 1)
    )
    assert zoe.call("GET").status_code == 401


def test_a_seat_comes_back_without_what_others_have_taken_since(gm, zoe, nahia):
    zoe.ok("PATCH", f"seats/{zoe.seat}", {"character": nahia})
    gm.ok("DELETE", f"seats/{zoe.seat}")
    namesake, max_ = Phone(gm), gm.join("Max")
    namesake.ask("POST", name="Zoé", afresh="1")
    max_.ok("PATCH", f"seats/{max_.seat}", {"character": nahia})
    assert refusal(gm.call("POST", f"seats/{zoe.seat}/readmission")) == (409, "namesake-seated")
    gm.ok("DELETE", f"seats/{namesake.seat['seat']['id']}")
    gm.ok("POST", f"seats/{zoe.seat}/readmission")
    assert {x["name"]: x["character"] for x in gm.ok("GET")["players"]} == {"Zoé": None, "Max": nahia}
