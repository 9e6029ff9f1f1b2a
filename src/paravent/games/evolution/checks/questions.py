"""A question whose answer is a few words."""

from collections.abc import Sequence
from dataclasses import dataclass

from paravent.engine import Choice, Form, Question, Values, Words
from paravent.games.evolution.words import t
from paravent.language import Text


@dataclass(frozen=True)
class InWords(Question[str | None]):
    """Left blank, its answer is `None`."""

    prompt: Text
    field: str

    def text(self) -> Text:
        return self.prompt

    def choices(self) -> Sequence[Choice[str | None]]:
        return [Choice("done", t("done"), None)]

    def advice(self) -> str | None:
        return None

    def form(self) -> Form:
        return (Words(self.field, t(f"ask-{self.field}"), optional=True),)

    def answer(self, choice: Choice[str | None], values: Values) -> str | None:
        words: str | None = values[self.field]
        return words
