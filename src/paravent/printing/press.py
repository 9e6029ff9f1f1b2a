"""Runs Typst. Data reaches a template as JSON and never as markup, so users' text stays text.

A template sees `/templates/`, and `/game/` with its game's `print/*.typ` and `static/*.svg`.
Where a game lacks `style.typ` or `sheet.typ`, that of `plain/` stands in.
"""

import json
import re
import shutil
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from paravent.engine import Game
from paravent.language import Language, Text
from paravent.language.catalogue import exists
from paravent.printing.wording import fixed_words, written
from paravent.printing.words import t

if TYPE_CHECKING:
    import typst

_FOLDER = Path(__file__).parent
_BEYOND_EMBEDDED_FONTS = re.compile(r"[^\x00-\u052f\u1e00-\u27bf]")
"""Anything but European letters, punctuation and plain symbols."""


def press(template: str, game: Game, language: Language, contents: Mapping[str, object]) -> bytes:
    import typst

    credit = Text(f"{game.title.id}.credit")
    about = {"id": game.id, "title": game.title, "credit": credit if exists(credit, language) else ""}
    data = written({**contents, "game": about, "language": language}, language) | {
        "words": fixed_words(t.namespace, language),
        "game_words": fixed_words(game.messages.namespace, language),
    }
    with TemporaryDirectory(prefix="paravent-") as folder:
        root = Path(folder)
        _gather(root, game)
        text = json.dumps(data, ensure_ascii=False)
        (root / "data.json").write_text(text, encoding="utf-8")
        is_exotic = bool(_BEYOND_EMBEDDED_FONTS.search(text))
        return typst.compile(root / template, root=root, font_paths=_fonts(with_the_system=is_exotic))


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


@cache
def _fonts(with_the_system: bool) -> "typst.Fonts":
    """The machine's own are slow to list, and differ from one machine to the next."""
    import typst

    return typst.Fonts(include_system_fonts=with_the_system)
