"""Words: messages that wait for a language, the errors that carry them, and typed text."""

from paravent.language.errors import InvalidInputError, ParaventError
from paravent.language.folding import fold, nearest, slug
from paravent.language.text import LANGUAGES, Language, Messages, Secret, Signed, Text, Who

__all__ = [
    "LANGUAGES",
    "InvalidInputError",
    "Language",
    "Messages",
    "ParaventError",
    "Secret",
    "Signed",
    "Text",
    "Who",
    "fold",
    "nearest",
    "slug",
]
