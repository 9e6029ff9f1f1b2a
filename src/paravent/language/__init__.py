"""Words: messages that wait for a language, the errors that carry them, and typed text."""

from paravent.language.errors import InvalidInputError, ParaventError
from paravent.language.folding import fold, nearest, slug
from paravent.language.text import LANGUAGES, Language, Messages, Signed, Text

__all__ = [
    "LANGUAGES",
    "InvalidInputError",
    "Language",
    "Messages",
    "ParaventError",
    "Signed",
    "Text",
    "fold",
    "nearest",
    "slug",
]
