"""Words: messages that wait for a language, the errors that carry them, and typed text."""

from paravent.language.cleaning import clean_line, clean_paragraphs
from paravent.language.errors import InvalidInputError, ParaventError
from paravent.language.folding import fold, nearest, slip_for, slug
from paravent.language.text import Messages, Text, write
from paravent.language.values import LANGUAGES, Language, Secret, Signed, Who, percent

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
    "clean_line",
    "clean_paragraphs",
    "fold",
    "nearest",
    "percent",
    "slip_for",
    "slug",
    "write",
]
