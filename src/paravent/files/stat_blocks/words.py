"""The messages of the reader of stat blocks."""

from paravent.language import Messages, Text

t = Messages("blocks", __file__)
MOST_QUOTES = 6
_LONGEST_QUOTE = 70


def quote(words: str) -> str:
    shown = " ".join(words[: 4 * _LONGEST_QUOTE].split()).rstrip(".")
    return shown if len(shown) <= _LONGEST_QUOTE else f"{shown[:_LONGEST_QUOTE].rstrip()}…"


def quotes(pieces: list[str]) -> tuple[Text | str, ...]:
    first = [t("quoted", words=quote(each)) for each in pieces[:MOST_QUOTES]]
    return (*first, "…") if len(pieces) > MOST_QUOTES else tuple(first)
