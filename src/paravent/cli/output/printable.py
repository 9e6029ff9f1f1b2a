"""Makes any text fit to print: harmless in a terminal, and legible in any encoding."""

import codecs
import io
import unicodedata

_ERROR_HANDLER = "paravent.lookalike"
# Controls, formatting marks such as those that turn text around, and bytes that were not text.
_UNSAFE_CATEGORIES = ("Cc", "Cf", "Cs")
_EMOJI_JOINER = "\u200d"
_LOOKALIKES = {
    char: stand_in
    for chars, stand_in in {
        "╭╮╰╯┏┓┗┛": "+",
        "─−–—·": "-",
        "━": "=",
        "│┃": "|",
        "╌○": ".",
        "╎": ":",
        "●": "o",
        "█▉▊▋▌": "#",
        "▍▎▏": " ",
        "’‘": "'",
        "«»“”": '"',
        "→": ">",
        "•": "*",
        "✓": "v",
        "✗×": "x",
        "≈": "~",
        "œ": "oe",
    }.items()
    for char in chars
}


def harmless(text: str) -> str:
    """`text` on one line, with any character that could drive a terminal spelt out."""
    return "".join(map(_harmless, text))


def _harmless(char: str) -> str:
    if char in "\t\n\r\u2028\u2029":
        return " "
    is_unsafe = unicodedata.category(char) in _UNSAFE_CATEGORIES and char != _EMOJI_JOINER
    return f"U+{ord(char):04X}" if is_unsafe else char


def tolerate_any_character(stream: object) -> None:
    """Has `stream` write a lookalike for each character that its encoding lacks."""
    if isinstance(stream, io.TextIOWrapper):
        codecs.register_error(_ERROR_HANDLER, _stand_in)
        stream.reconfigure(errors=_ERROR_HANDLER)


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    char = error.object[error.start]
    unaccented = unicodedata.normalize("NFKD", char).encode("ascii", "ignore").decode()
    return _LOOKALIKES.get(char) or unaccented or "?", error.start + 1
