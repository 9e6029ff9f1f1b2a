"""Notes that two tabs change at once."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from paravent.table.differences.merging import merged
from paravent.web.api.notes import LONGEST_NOTES
from tests.api.client import refusal

BASE = "Indices\n\nla clé\nle phare"


def save(caller, base, text):
    return caller.call("POST", f"seats/{caller.seat}/notes", {"base": base, "text": text})


@pytest.mark.parametrize(
    ("first", "second", "both"),
    [
        (f"{BASE}\nla carte", f"{BASE}\nle puits", f"{BASE}\nla carte\nle puits"),
        (f"{BASE}\nla carte", f"Jeudi\n{BASE}", f"Jeudi\n{BASE}\nla carte"),
        (f"{BASE} nord", f"{BASE} sud", f"{BASE} nord\nle phare sud"),
        (f"{BASE} nord", "Indices\n\nla clé", f"{BASE} nord"),
        ("Indices\n\nla clé", f"Jeudi\n{BASE}", "Jeudi\nIndices\n\nla clé"),
        (f"{BASE}\nla carte", "", "la carte"),
        (BASE, f"  {BASE} \n\n", f"  {BASE} \n\n"),
    ],
)
def test_both_changes_hold_however_often_the_second_is_sent(zoe, first, second, both):
    zoe.ok("PATCH", f"seats/{zoe.seat}", {"notes": BASE})
    save(zoe, BASE, first)
    for _ in range(2):
        assert save(zoe, BASE, second).json() == {"notes": both}
    assert zoe.ok("GET")["notes"] == both


def test_a_merge_past_the_limit_is_refused_and_changes_nothing(zoe):
    save(zoe, "", "a" * (LONGEST_NOTES - 1))
    assert refusal(save(zoe, "", "bb")) == (409, "notes-too-long")
    assert zoe.ok("GET")["notes"] == "a" * (LONGEST_NOTES - 1)


texts = st.lists(st.sampled_from(["", "a", "b", "c", "d", "e "]), max_size=8).map("\n".join)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(texts, texts, texts)
def test_a_line_goes_only_if_one_side_took_it_out(base, mine, theirs):
    def lines(text):
        return set(text.splitlines()) - {""}

    result = lines(merged(base, mine, theirs))
    written = lines(mine) | lines(theirs)
    assert (written - lines(base)) | (lines(mine) & lines(theirs)) <= result <= written
