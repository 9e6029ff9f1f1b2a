"""Runs Typst. Data reaches a template as JSON and never as markup, so users' text stays text.

A template sees `/templates/`, the images in `/files/`, and `/game/` with its
game's `print/*.typ` and `static/*.svg`.
Where a game lacks `style.typ` or `sheet.typ`, that of `plain/` stands in.
"""

import json
import re
import shutil
from collections.abc import Mapping
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from paravent import typesetter
from paravent.engine import Game
from paravent.language import Language, ParaventError, Text
from paravent.language.catalogue import exists
from paravent.printing.wording import fixed_words, strings_in, written
from paravent.printing.words import t

_FOLDER = Path(__file__).parent
_BEYOND_EMBEDDED_FONTS = re.compile(r"[^\x00-\u04ff\u1e00-\u2040\u2070-\u20bf\u2190-\u22ff★]")
"""Anything but European letters, punctuation, currencies, arrows and mathematics."""


class PrintingError(ParaventError):
    """Typst is missing, or was stopped."""


def press(
    template: str,
    game: Game,
    language: Language,
    contents: Mapping[str, object],
    files: Mapping[str, bytes] | None = None,
) -> bytes:
    if not find_spec("typst"):
        raise PrintingError(t("no-typst"))
    credit = Text(f"{game.title.id}.credit")
    about = {"id": game.id, "title": game.title, "credit": credit if exists(credit, language) else ""}
    data = written({**contents, "game": about, "language": language}, language)
    # The machine's own fonts are slow to list, and differ from one machine to the next.
    is_exotic = any(map(_BEYOND_EMBEDDED_FONTS.search, strings_in(data)))
    data |= {
        "words": fixed_words(t.namespace, language),
        "game_words": fixed_words(game.messages.namespace, language),
    }
    with TemporaryDirectory(prefix="paravent-") as folder:
        root = Path(folder)
        _gather(root, game)
        (root / "files").mkdir()
        for name, content in (files or {}).items():
            (root / "files" / name).write_bytes(content)
        (root / "data.json").write_text(json.dumps(data, ensure_ascii=False), encoding="utf-8")
        pdf = typesetter.typeset(root, template, with_system_fonts=is_exotic)
    if pdf is None:
        raise PrintingError(
            t("too-heavy", seconds=typesetter.MOST_SECONDS, megabytes=typesetter.MOST_MEGABYTES)
        )
    return pdf


def _gather(root: Path, game: Game) -> None:
    """Typst reads under one root only, and a game may be installed anywhere."""
    sources = {
        "templates": [*_FOLDER.glob("templates/*.typ")],
        "game": [
            *_FOLDER.glob("plain/*.typ"),
            *game.folder.glob("print/*.typ"),
            *game.folder.glob("static/*.svg"),
        ],
    }
    for name, files in sources.items():
        (root / name).mkdir()
        for file in files:
            shutil.copyfile(file, root / name / file.name)
