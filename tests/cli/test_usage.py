import re
from importlib.metadata import version
from pathlib import Path

import pytest

from paravent.cli.commands import COMMANDS, find_command
from paravent.cli.input.parsing import SHARED_FLAGS, flags_of
from paravent.cli.input.user_language import user_language
from paravent.cli.words import t
from paravent.engine.registry import all_games
from paravent.language import LANGUAGES

PAGE = (Path(__file__).parents[2] / "docs" / "command-line.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("line", "code", "named"),
    [
        ("rol 2d6", "misspelt-command", "roll"),
        ("2d6", "unknown-command", "2d6"),
        ("--seed 3 roll 2d6", "command-comes-first", "roll"),
        ("roll 2d6 --sed 1", "misspelt-flag", "--seed"),
        ("odds 2d6 --dice 1", "unknown-flag", "--dice"),
        ("roll 2d6 --dice", "flag-needs-value", "--dice"),
        ("roll 2d6 --json=3", "flag-takes-no-value", "--json"),
        ("roll 2d6 --seed 1 --seed 2", "repeated", "--seed"),
        ("roll 2d6 --seed 1.5", "not-an-integer", "1.5"),
        ("roll 2d6 --dice 1,six", "not-a-face", "six"),
        ("roll 2d6 --dice 1,7", "impossible-face", "7"),
        ("roll d% --dice 0", "impossible-face", "d100"),
        ("roll 2d6 --dice 1", "too-few-dice", "d6"),
        ("roll 2d6 --dice 1,2,3", "too-many-dice", "3"),
        ("check", "missing-game", "virrouge"),
        ("check chess", "unknown-game", "chess"),
        ("check virrouge score 50", "not-a-pair", "score"),
        ("check virrouge score=5 score=6", "repeated", "score"),
        ("rules virrouge extra", "unexpected-words", "extra"),
        ("play", "missing-file", "play"),
        ("play nowhere.toml", "in-file", "nowhere.toml"),
        ("serve --port 70000", "not-a-port", "70000"),
        ("serve --data ''", "flag-needs-value", "--data"),
    ],
)
def test_a_refusal_names_its_cause_in_each_language(paravent, line, code, named):
    answers = [paravent(f"--lang {language} {line}") for language in LANGUAGES]
    for answer in answers:
        assert (answer.status, answer.out, answer.code) == (2, "", code)
        assert named in answer.err
    assert answers[0].err != answers[1].err


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("--lang de roll 1", "fr, en"),
        ("roll 3d0", "3d0"),
        ("odds '6/(1d2-1)'", "1d2"),
        ("check virrouge", "score"),
        ("check virrouge score=abc", "abc"),
        ("check virrouge score=50 seed=1", "seed"),
        ("check virrouge score=50 --option luck=1", "luck"),
        ("check virrouge score=50 --option automatic_from=oui", "automatic_from"),
    ],
)
def test_a_refusal_prints_no_json(paravent, line, named):
    answer = paravent(f"{line} --json")
    assert (answer.status, answer.out) == (2, "")
    assert named in answer.err


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("command", COMMANDS)
def test_help_covers_every_command_and_flag(paravent, command, language):
    assert f"\n  {command} " in paravent(f"-h --lang {language}").out
    answer = paravent(f"{command} --help --lang {language}")
    assert answer == paravent(f"help {command} --lang {language}")
    assert answer.status == 0
    assert all(flag in answer.out for flag in (*flags_of(find_command(command)), *SHARED_FLAGS))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_help_lists_the_games_and_their_values(paravent, game, language):
    assert game.id in paravent(f"check --help --lang {language}").out
    shown = paravent(f"check {game.id} --help --lang {language}").out
    assert all(f"{field.name}=" in shown for field in game.bare_checks.form)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("command", ["roll", "odds"])
def test_the_examples_of_help_work(paravent, command, language):
    examples = t(f"help-{command}.examples").render(language).splitlines()
    assert {paravent(example.removeprefix("paravent")).status for example in examples} == {0}


@pytest.mark.parametrize(("is_compiled", "form"), [(True, "compiled"), (False, "plain Python")])
def test_version(paravent, monkeypatch, is_compiled, form):
    monkeypatch.setattr("paravent.compiled.is_in_use", lambda: is_compiled)
    assert paravent("--version --lang en").out == f"paravent {version('paravent')} ({form})\n"
    assert paravent("--version --json").json == {"version": version("paravent"), "compiled": is_compiled}


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({"LANG": "fr_CA.UTF-8"}, "fr"),
        ({"LANG": "C.UTF-8"}, "fr"),
        ({"LANG": "de_DE"}, "en"),
        ({"LANG": "fr_FR", "LC_ALL": "en_GB.UTF-8"}, "en"),
        ({"LANG": "en_US", "LANGUAGE": "br:fr:en"}, "fr"),
    ],
)
def test_the_locale_chooses_the_language(paravent, monkeypatch, variables, language):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert user_language() == language
    assert paravent("roll") == paravent(f"roll --lang {language}")


def test_the_examples_of_the_reference_are_true(paravent):
    examples = re.findall(r"^\$ paravent (.+)\n(.+\n)", PAGE, re.MULTILINE)
    assert len(examples) == PAGE.count("```console")
    assert [(line, paravent(line).out) for line, _ in examples] == examples


@pytest.mark.parametrize("command", COMMANDS)
def test_the_reference_covers_every_command_and_flag(command):
    assert f"## `{command}`" in PAGE
    assert [flag for flag in flags_of(find_command(command)) if f"`{flag}" not in PAGE] == []
