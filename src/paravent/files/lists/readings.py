"""What a row comes to, with each fault and doubt on its column."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from paravent.files.lists.columns import Column
from paravent.files.names import Path
from paravent.files.reader import Place, Reader
from paravent.files.words import t
from paravent.language import Text


@dataclass(frozen=True)
class Remark:
    """A fault or a doubt, on the column that it is about if there is one."""

    column: Column | None
    text: Text

    @property
    def told(self) -> Text:
        return t("at-field", field=self.column.label, problem=self.text) if self.column else self.text


@dataclass
class Reading:
    name: str = ""
    values: dict[str, Any] = field(default_factory=dict)
    sources: dict[Path, Column] = field(default_factory=dict)
    """The column that gave each field."""
    implied: dict[Path, Any] = field(default_factory=dict)
    """What a cell only implies, as `1d6` does no bonus. It gives way to a cell that says otherwise."""
    faults: list[Remark] = field(default_factory=list)
    doubts: list[Remark] = field(default_factory=list)
    record: Any = None
    """Its dataclass, if it has no fault."""

    def source_of(self, steps: Sequence[str]) -> Column | None:
        path = tuple(part for step in steps for part in step.split("."))
        related = (x for given, x in self.sources.items() if path[: len(given)] == given[: len(path)])
        return next(related, None) if path else None


class CellReader(Reader):
    """Keeps what it has to say apart from where it is, so that each remark finds its column."""

    reading: Reading

    def refuse(self, place: Place, problem: Text) -> None:
        self.problems.append(problem)
        self.reading.faults.append(Remark(self.reading.source_of(place.steps), problem))

    def doubt(self, place: Place, doubt: Text) -> None:
        self.reading.doubts.append(Remark(self.reading.source_of(place.steps), doubt))
