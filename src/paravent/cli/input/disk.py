"""The files that a command reads and writes."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from paravent.cli.input.parsing import UsageError
from paravent.cli.output.terminal import Terminal
from paravent.cli.words import t
from paravent.engine import Game
from paravent.files.documents import LARGEST_FILE, Document, read_document, require_game
from paravent.files.house_rules import adopting, read_rules
from paravent.language import InvalidInputError, Text
from paravent.language.files import BadFileError, read_bytes, read_text
from paravent.table.commands.house.house_rules import without_a_table


@contextmanager
def naming(file: str) -> Iterator[None]:
    """Has any refusal say which file it is about."""
    try:
        yield
    except InvalidInputError as error:
        if isinstance(error, BadFileError):
            error.text = t("in-file", file=file, problem=error.text)
            raise
        raise InvalidInputError(t("in-file", file=file, problem=error.text)) from None


class Disk:
    """Remembers what it has read, so as never to write over it."""

    def __init__(self) -> None:
        self._inputs: list[Path] = []

    def text(self, file: str) -> str:
        self._inputs.append(Path(file))
        with naming(file):
            return read_text(Path(file), LARGEST_FILE)

    def content(self, file: str) -> bytes:
        self._inputs.append(Path(file))
        with naming(file):
            return read_bytes(Path(file), LARGEST_FILE)

    def document(self, file: str | None) -> Document:
        if not file:
            raise UsageError(t("missing-input"))
        text = self.text(file)
        with naming(file):
            return read_document(text)

    def rules(self, game: Game, file: str | None) -> Any:
        """With no file, the game's own."""
        if file is None:
            return game.rules_type()
        document = self.document(file)
        with naming(file):
            require_game(document.game, game)
            usual = game.rules_type()
            return without_a_table(game, usual, adopting(game, usual, read_rules(document)))

    def write(self, file: Path, content: bytes) -> None:
        if file.exists() and any(map(file.samefile, self._inputs)):
            raise InvalidInputError(t("would-overwrite-input", file=str(file)))
        file.write_bytes(content)


def read_output(typed: str | None) -> Path:
    if not typed:
        raise UsageError(t("missing-output"))
    return Path(typed)


def tell_written(terminal: Terminal, *files: Path, doubts: Sequence[Text] = ()) -> int:
    if terminal.wants_json:
        terminal.json({"written": list(map(str, files)), "warnings": list(map(terminal.say, doubts))})
    else:
        for doubt in doubts:
            terminal.paragraph(doubt, lead=("! ", "bold yellow"))
        for file in files:
            terminal.line(("✓ ", "green"), str(file))
    return 0
