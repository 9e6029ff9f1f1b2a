"""The examples of the notation's reference page are true."""

import re
from pathlib import Path

import pytest

from paravent.dice import TooCostlyError, ZeroDivisorError
from tests.dice.helpers import odds, roll

PAGE = (Path(__file__).parents[2] / "docs" / "notation.md").read_text(encoding="utf-8")
ROLLS = re.findall(r"^\| `([^`]+)` \|[^|]+\|([-\d, ]+)\| (-?\d+) \|$", PAGE, re.MULTILINE)
ODDS = re.findall(r"^\|[^|]+\| `(.+)` \| `(.+)` \|$", PAGE, re.MULTILINE)


def test_no_example_is_missed():
    assert len(ROLLS) == PAGE.count("\n| `")
    assert ODDS


@pytest.mark.parametrize(("text", "faces", "total"), ROLLS)
def test_rolls(text, faces, total):
    assert roll(text, *map(int, faces.replace(",", " ").split())).total == int(total)


@pytest.mark.parametrize(("refused", "accepted"), ODDS)
def test_limits_of_odds(refused, accepted):
    for text in refused.split("`, `"):
        with pytest.raises((TooCostlyError, ZeroDivisorError)):
            odds(text)
    for text in accepted.split("`, `"):
        assert odds(text)
