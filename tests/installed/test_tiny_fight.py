"""The fight that `docs/add-a-game.md` teaches, from a package of its own."""

import json
from fractions import Fraction
from functools import cache

import pytest

from paravent.language import LANGUAGES
from tests.api.client import open_table
from tests.installed.installing import ROOT, Installation

# Each reaches 6 on a die with Brawn 1 or 4, and Mila dodges with Wits 3.
MILA_HITS, TROLL_HITS, MILA_DODGES = Fraction(2, 6), Fraction(5, 6), Fraction(4, 6)


@pytest.fixture(scope="module")
def installed(wheel, tmp_path_factory):
    return Installation(tmp_path_factory.mktemp("tiny"), wheel, ROOT / "examples" / "tiny-game")


@pytest.fixture(scope="module")
def http(installed):
    with installed.serving() as http:
        yield http


@cache
def mila_wins(hers, his):
    """From so many hearts, when nobody dodges. She strikes first, and a round of two misses starts over."""
    if not (hers and his):
        return int(his == 0)
    hit = (
        1
        if his == 1
        else TROLL_HITS * mila_wins(hers - 1, his - 1) + (1 - TROLL_HITS) * mila_wins(hers, his - 1)
    )
    missed = TROLL_HITS * mila_wins(hers - 1, his)
    return (MILA_HITS * hit + (1 - MILA_HITS) * missed) / (1 - (1 - MILA_HITS) * (1 - TROLL_HITS))


def test_a_duel_is_forecast_exactly_and_by_sampling(installed):
    def wins(*options):
        duel = "forecast", "tiny", "--side", "mila", "--side", "troll", "--tactics", "plain", "--seed", "1"
        answer = json.loads(installed.paravent(*duel, *options, "--json"))
        return answer["method"], answer["wins"][0]

    assert wins() == ("exact", pytest.approx(float(mila_wins(3, 3))))
    assert wins("--fights", "4000") == ("sampled", pytest.approx(float(mila_wins(3, 3)), abs=0.02))


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_table_plays_a_blow_and_a_dodge(http, language):
    http.headers["accept-language"] = language
    gm = open_table(http, "tiny")
    mila, troll = (each["id"] for each in gm.ok("GET")["characters"])

    def hearts():
        return [each["gauges"][0]["value"] for each in gm.ok("GET")["characters"]]

    gm.send("start_fight")
    gm.send("next")
    assert gm.ok("GET")["fight"]["active"] == mila
    gm.send("act", action="wait", character=mila)
    [prompt] = gm.send("act", action="attack", character=troll, dice=[2])["prompts"]
    assert Fraction(prompt["choices"][0]["chance"]) == MILA_DODGES
    gm.send("answer", prompt=prompt["id"], choice="take")
    assert hearts() == [2, 3]
    gm.send("act", action="attack", character=mila, dice=[5])
    assert hearts() == [2, 2]
