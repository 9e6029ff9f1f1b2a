"""Unicode's normal forms, in a time that is in proportion to the text."""

import re
import unicodedata
from typing import Literal

# Accents start at U+0300, so a piece keeps those of its last letter, unless there are hundreds.
_PIECE = re.compile(r".{1,500}[^\x00-\u02ff]{0,500}", re.DOTALL)


def normalized(form: Literal["NFC", "NFKC", "NFKD"], text: str) -> str:
    """Python sorts a run of accents in quadratic time, during which no other thread runs."""
    if text.isascii():
        return text
    return "".join([unicodedata.normalize(form, piece) for piece in _PIECE.findall(text)])
