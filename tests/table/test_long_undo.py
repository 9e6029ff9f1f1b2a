"""An undo that takes many entries back. Its work is counted, not timed."""

import pytest

from paravent.table.storage import log
from tests.table.evening import notes

LATER = 60


@pytest.fixture
def first(gm, zoe, nahia):
    cards = [gm.edit(nahia, {"profile.name": f"Nom {number}"}) for number in range(1 + LATER)]
    return cards[0]["id"]


@pytest.fixture
def reads(monkeypatch):
    """The entries that are read from now on, as if the log were too long for its cache."""
    bodies, read = [], log._read
    monkeypatch.setattr(log, "_read", lambda body: bodies.append(body) or read(body))
    return bodies


def test_it_reads_each_entry_once_and_its_card_only_those_that_it_lists(gm, zoe, max_, nahia, first, reads):
    card = gm.send("undo", entry=first, cascade=True)
    assert gm.character(nahia)["name"].startswith("Nahia")
    assert list(card["affects"].values()) == ["undone"] * (1 + LATER)
    assert notes(card) == ["title-edit"] * 10 + ["and-more"]
    assert len(reads) < LATER + 20
    reads.clear()
    assert zoe.sight().find_card(card["id"]).affects == card["affects"]
    assert len(reads) == 1 + 10
    assert max_.log() == []
