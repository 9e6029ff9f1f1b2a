"""The GM's live ratings."""

import re
from concurrent.futures import Future

import pytest

from paravent.forecast import workers
from tests.api.client import in_process, open_table


class AtOnce(workers.Workers):
    def __init__(self):
        super().__init__(count=1)
        self.fights = 0

    def sample(self, packed, seed, fights):
        self.fights += len(fights)
        played = Future()
        played.set_result(workers._sample(packed, seed, fights))
        return played


@pytest.fixture
def gm():
    with in_process() as http:
        http.app.state.forecasts.workers = AtOnce()
        gm = open_table(http, "imputrescibles")
        gm.send("remove_characters", characters=ids(gm, "foe") + ids(gm, "player")[1:])
        yield gm


def ids(gm, role):
    return [each["id"] for each in gm.ok("GET")["characters"] if each["role"] == role]


def rating(gm, **subject):
    answer = gm.http.post(f"/tables/{gm.table}/danger", json=subject, headers=gm.headers)
    assert answer.status_code == 200
    return " ".join(re.sub("<[^>]*>|[◆◇]", "", answer.text).replace("&lt;", "<").replace("&gt;", ">").split())


def test_it_follows_the_partys_state_and_is_played_once_for_each(gm):
    (hero,), played = ids(gm, "player"), gm.http.app.state.forecasts.workers
    gm.send("save_encounter", name="Ruelle", foes="1 truand")
    fresh = rating(gm, based_on="Ruelle")
    gm.send("roll", expression="1d6")
    assert (rating(gm, based_on="Ruelle"), played.fights) == (fresh, 400)
    gm.send("act", action="hurt", character=hero, values={"amount": 14})
    assert rating(gm, based_on="Ruelle") == "victoire < 5 % · un mort > 95 %" != fresh


def test_it_says_nothing_where_there_is_no_fight_to_rate(gm):
    assert rating(gm) == rating(gm, foes="3 licornes") == rating(gm, based_on="Nulle part") == ""


def test_a_closed_way_does_not_make_a_siege_look_safe(gm):
    gm.send("set_places", places=["Cave", "Rue"], ways=[], closed=[["Cave", "Rue"]])
    gm.send("act", action="hurt", character=ids(gm, "player")[0], values={"amount": 14})
    gm.send("add_foes", foes="2 truands", place="Rue")
    gm.send("start_fight")
    assert rating(gm) == "victoire < 5 % · un mort > 95 % (passages ouverts)"
