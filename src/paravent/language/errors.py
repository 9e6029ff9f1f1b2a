"""The errors that refuse input."""

from paravent.language.keys import with_keys
from paravent.language.text import Text
from paravent.language.values import Language


class ParaventError(Exception):
    """Refused input. Nothing was changed, and `text` names the cause."""

    def __init__(self, text: Text) -> None:
        super().__init__(text)
        self.text = text

    @property
    def code(self) -> str:
        """A name for the cause that is the same in every language."""
        return self.text.name

    def message(self, language: Language = "en") -> str:
        return with_keys(self.text).render(language)

    def __str__(self) -> str:
        return self.message()


class InvalidInputError(ParaventError):
    """A value that is missing, unknown, malformed or out of range."""
