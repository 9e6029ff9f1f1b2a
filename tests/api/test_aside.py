"""Long work is held up in its middle, while others play."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Event

import pytest

from paravent.table.commands import bestiary
from paravent.table.commands.library import stocking
from paravent.web.dialogs import stat_blocks
from paravent.web.dialogs.importing import lists
from tests.api.client import command, in_process, refusal

PATIENCE = 10
WOLF = {"name": "Loup gris", "sheet": {}}
LIBRARY = b'game = "virrouge"\n[[library.foes]]\nname = "Loup gris"\n[library.foes.sheet]\n'


@pytest.fixture(scope="module")
def http():
    """Its library is no other test's."""
    with in_process() as client:
        yield client


@pytest.fixture
def held_up(monkeypatch):
    @contextmanager
    def held_up(module, name, request):
        work, reached, released = getattr(module, name), Event(), Event()

        def slowly(*arguments):
            reached.set()
            assert released.wait(PATIENCE), "Nothing else could run."
            return work(*arguments)

        monkeypatch.setattr(module, name, slowly)
        with ThreadPoolExecutor(1) as thread:
            answer = thread.submit(request)
            assert reached.wait(PATIENCE)
            yield answer
            released.set()

    return held_up


@pytest.mark.parametrize(
    ("module", "name", "draft"),
    [
        (lists, "review", {"dialog": "import", "pasted": "Créature\tPV\nLoup gris\t5"}),
        (stat_blocks, "read_stat_blocks", {"dialog": "stat-blocks", "text": "Loup gris\nPV : 5"}),
    ],
)
def test_dice_roll_during_a_preview(http, gm, held_up, module, name, draft):
    def preview():
        return http.post(f"/tables/{gm.table}/dialog", json=draft, headers=gm.headers)

    with held_up(module, name, preview) as answer:
        gm.send("roll", expression="1d6")
    assert "Loup gris" in answer.result().text


def test_dice_roll_while_a_library_comes_in(http, gm, held_up):
    def send():
        return http.post(gm.url("/library/virrouge/import"), content=LIBRARY, headers=gm.headers)

    with held_up(stocking, "_stocked", send):
        gm.send("roll", expression="1d6")
    assert [each["name"] for each in gm.ok("GET", "/library/virrouge")["foes"]] == ["Loup gris"]


def test_what_changed_meanwhile_is_kept(http, gm, nahia, held_up):
    with held_up(bestiary, "with_models", lambda: gm.send("set_bestiary", add=[WOLF])):
        gm.send("remove_characters", characters=[nahia])
    state = http.app.state.club.table(gm.table).state
    assert (list(state.bestiary), list(state.removed)) == (["loup gris"], [nahia])


def test_a_table_that_went_meanwhile_takes_nothing(http, gm, held_up):
    sent = command("set_bestiary", add=[WOLF])
    with held_up(bestiary, "with_models", lambda: gm.call("POST", "commands", sent)) as answer:
        assert http.delete(f"/data/tables/{gm.table}", headers=gm.headers).is_success
    assert refusal(answer.result()) == (404, "no-such-table")


def test_a_command_sent_twice_gets_its_card_though_it_would_now_be_refused(gm):
    gm.send("set_bestiary", add=[WOLF])
    removal = command("set_bestiary", remove=[WOLF["name"]])
    assert gm.ok("POST", "commands", removal) == gm.ok("POST", "commands", removal)
    assert gm.call("POST", "commands", {**removal, "id": "another"}).is_client_error
