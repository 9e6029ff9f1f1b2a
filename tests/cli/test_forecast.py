import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from paravent.engine.registry import all_games

EXAMPLES = Path(__file__).parents[2] / "examples"
DUEL = "forecast simulacres --side loup --side loup"


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_a_forecast_accounts_for_every_fight_and_fighter(paravent, game):
    hero, foe = next(iter(game.party)), next(iter(game.foes))
    sheet = EXAMPLES / game.id / f"{hero}.toml"
    line = f"forecast {game.id} --fights 30 --workers 1 --tactics sensible,plain --json"
    answer = paravent(line, "--side", f"{hero},{sheet}*2", "--side", f"2 {foe}")
    found = answer.json
    assert (found["method"], found["fights"], answer.err) == ("sampled", 30, "")
    assert found["tactics"] == ["sensible", "plain"]
    assert sum(found["wins"]) + found["draw"] == pytest.approx(1)
    assert sum(found["rounds"]["distribution"].values()) == pytest.approx(1)
    assert [fighter["side"] for fighter in found["fighters"]] == [0, 0, 0, 1, 1]
    for fighter in found["fighters"]:
        assert fighter["down"] >= max(fighter["dead"], found["wins"][1 - fighter["side"]])


def test_what_cannot_be_played_is_named(paravent, tmp_path):
    sheet = tmp_path / "spectre.toml"
    sheet.write_text(
        'game = "simulacres"\nname = "Ombre"\n[sheet]\nkind = "creature"\nnotes = "Craint le sel."'
    )
    line = "forecast simulacres --fights 2 --workers 1 --lang en --side loup --side"
    assert paravent(line, sheet, "--json").json["ignored"] == [{"fighter": "Ombre", "what": "Craint le sel."}]
    assert "Ombre: Craint le sel." in paravent(line, sheet).out


def test_a_seed_repeats_a_fair_duel_whatever_the_workers(paravent):
    one, two = (paravent(f"{DUEL} --fights 400 --seed 3 --workers {n} --json").json for n in (1, 2))
    assert one | {"seconds": 0} == two | {"seconds": 0}
    assert one["wins"][0] == pytest.approx(one["wins"][1], abs=0.15)


@pytest.mark.parametrize("language", ["fr", "en"])
def test_the_report_names_the_fighters_and_the_seed(paravent, language):
    line = "forecast imputrescibles --side hazel --side zombie*2 --fights 10 --workers 1 --seed 4321"
    answer = paravent(f"{line} --lang {language}")
    assert all(word in answer.out for word in ("Hazel", "Zombie 2", "4321"))


def test_balance_stops_before_the_risk_passes_the_limit(paravent):
    # An even duel is lost half of the time, and two against one far more often.
    line = "balance simulacres --party loup --foe loup --danger defeat --workers 1 --seed 1"
    found = paravent(f"{line} --risk 70% --json").json
    assert (found["proposal"], found["limit"]) == (1, 0.7)
    assert found["counts"][0]["risk"] < 0.7 < found["counts"][1]["risk"]
    assert "✓" not in paravent(f"{line} --risk 2,5").out


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("forecast simulacres --side loup", "missing-sides"),
        ("forecast simulacres --side loup --side ''", "nobody-listed"),
        ("forecast simulacres --side loup --side loup*0", "bad-headcount"),
        ("forecast simulacres --side loup*40 --side rat*40", "too-many-fighters"),
        ("forecast simulacres --side loup --side nowhere.toml", "in-file"),
        (f"{DUEL} --side '{EXAMPLES / 'virrouge' / 'orso.toml'}'", "in-file"),
        (f"{DUEL} --tactics plain,plain,plain", "tactics-count"),
        (f"{DUEL} --tactics plian", "misspelt-name"),
        (f"{DUEL} --fights 0", "not-a-count"),
        (f"{DUEL} --workers -1", "not-a-count"),
        (f"{DUEL} --option zzzz=1", "unknown-name"),
        ("balance simulacres", "missing-foe"),
        ("balance simulacres --foe loup*2", "one-kind-of-foe"),
        ("balance simulacres --foe loup --risk 120", "not-a-risk"),
        ("balance simulacres --foe loup --party rat*60", "too-many-fighters"),
    ],
)
def test_refusals(paravent, line, code):
    answer = paravent(line)
    assert (answer.status, answer.out, answer.code) == (2, "", code)


@pytest.mark.skipif(os.name != "posix", reason="signals a process group, as a terminal does")
def test_a_terminal_sees_progress_and_ctrl_c_cancels_quietly():
    with subprocess.Popen(
        [sys.executable, "-m", "paravent", *DUEL.split(), "--fights", "10000000", "--json"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        env=os.environ | {"TTY_COMPATIBLE": "1", "TERM": "xterm"},
        start_new_session=True,
        # A suite that runs in the background ignores Ctrl-C, and so would its children.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        seen = b""
        while "±".encode() not in seen and process.poll() is None:
            seen += process.stderr.read1()
        os.killpg(process.pid, signal.SIGINT)
        try:
            out, err = process.communicate(timeout=60)
        finally:
            process.kill()
    assert (process.returncode, out) == (130, b"")
    assert b"Traceback" not in err
