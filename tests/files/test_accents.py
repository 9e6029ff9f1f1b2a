"""Long texts are normalized piece by piece."""

import unicodedata

import pytest

from paravent.engine import Number
from paravent.engine.registry import find_game
from paravent.files.stat_blocks import read_stat_blocks
from paravent.language import InvalidInputError, fold
from paravent.language.files import decode_text
from paravent.language.normalizing import normalized


@pytest.mark.parametrize("form", ["NFC", "NFKC", "NFKD"])
def test_no_letter_is_parted_from_its_accents(form):
    text = "E\u0301pe\u0301e ﬁne,\nVie\u0323\u0302t, и\u0306 " * 600
    assert normalized(form, text) == unicodedata.normalize(form, text)


def test_a_heap_of_accents_is_never_sorted_whole(monkeypatch):
    normalize, lengths = unicodedata.normalize, []
    monkeypatch.setattr(
        unicodedata, "normalize", lambda form, x: lengths.append(len(x)) or normalize(form, x)
    )
    game, junk = find_game("simulacres"), "a" + "\u0301\u0323" * 2000
    assert fold(junk) == "a"
    assert decode_text(f"\ufeff{junk}".encode()).startswith("ạ")
    with pytest.raises(InvalidInputError):
        Number("modifier", game.title, low=0, high=1).read(junk)
    [wolf] = read_stat_blocks(game, game.rules_type(), f"Loup\nCombat : 8 PV : 5\n{junk}", "fr").foes
    assert (wolf.name, max(lengths)) == ("Loup", 1000)
