import pytest

from paravent.engine.registry import all_games

GAMES = [game.id for game in all_games()]
SCENARIO = """game = "imputrescibles"
[[steps]]
type = "bare_check"
values = { first = 4, second = 2 }
dice = "d6: 5 4"
expect.margin = %d
"""


@pytest.mark.parametrize(
    ("line", "outcome", "margin", "total"),
    [
        ("evolution1 characteristic=3 skill=2 target=15 --dice 6,4,1", "failure", -2, 13),
        ("evolution2 characteristic=3 skill=2 target=15 --dice 6,4,2,1", "success", 2, 17),
        ("simulacres component=4 means=3 domain=1 --dice 2,3", "success", 3, 5),
        ("imputrescibles first=4 second=2 --dice 5,4", "failure", -3, 9),
        ("imputrescibles first=4 second=2 --dice 5,1", "success", 0, 6),
        ("imputrescibles --option tie_succeeds=non first=4 second=2 --dice 5,1", "failure", 0, 6),
        ("virrouge score=50 modifier=−10 --dice 45", "failure", -5, 45),
        ("virrouge score=50 --dice 00", "critical_failure", -50, 100),
    ],
)
def test_check(paravent, line, outcome, margin, total):
    answer = paravent(f"check {line} --json")
    assert answer.status == 0
    assert (answer.json["outcome"], answer.json["margin"], answer.json["total"]) == (outcome, margin, total)
    french, english = (paravent(f"check {line} --lang {language}").out for language in ("fr", "en"))
    assert french != english
    assert all(str(total) in shown for shown in (french, english))


def test_an_automatic_success_rolls_nothing(paravent):
    answer = paravent("check virrouge score=95 --json").json
    assert (answer["total"], answer["dice"], answer["chance"]) == (None, [], "1")
    assert paravent("check virrouge score=95").status == 0


def test_options_add_up(paravent):
    line = "check virrouge score=95 --option automatic_from=99 --option tie_succeeds=true --dice 95 --json"
    answer = paravent(line).json
    assert (answer["outcome"], answer["total"]) == ("success", 95)


@pytest.mark.parametrize("game", GAMES)
def test_rules_translate_their_text_alone(paravent, game):
    french, english = (paravent(f"rules {game} --json --lang {language}").json for language in ("fr", "en"))
    assert [(rule["id"], rule["basis"]) for rule in french] == [(r["id"], r["basis"]) for r in english]
    assert all(one["text"] != other["text"] for one, other in zip(french, english, strict=True))
    shown = paravent(f"rules {game}").out
    assert french
    assert all(rule["id"] in shown for rule in french)


def test_play_counts_scenarios_and_places_a_failure(paravent, tmp_path):
    (tmp_path / "right.toml").write_text(SCENARIO % -3)
    (tmp_path / "wrong.TOML").write_text(SCENARIO % 3)
    (tmp_path / "._right.toml").write_bytes(b"\0\5")
    assert paravent("play", tmp_path / "right.toml").status == 0
    answer = paravent("play --json", tmp_path, tmp_path / "right.toml")
    assert (answer.status, answer.json["passed"], answer.json["failed"]) == (1, 1, 1)
    assert "imputrescibles.check" in answer.json["rules"]
    assert "wrong.TOML:2" in paravent("play", tmp_path).out


def test_play_names_the_file_that_it_refuses(paravent, tmp_path):
    assert paravent("play", tmp_path).status == 2
    (tmp_path / "right.toml").write_text(SCENARIO % -3)
    (tmp_path / "torn.toml").write_text("game =")
    answer = paravent("play", tmp_path)
    assert (answer.status, answer.out) == (2, "")
    assert "torn.toml" in answer.err
