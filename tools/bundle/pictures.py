"""The icon and the installer's picture, drawn from the pages' own icon."""

import io
import shutil
from pathlib import Path

import typst
from PIL import Image

from tools.bundle.workshop import ROOT, WORK

_ICON = '#set page(width: auto, height: auto, margin: 0pt, fill: none)\n#image("favicon.svg", width: 256pt)'
_PAPER = "#f6efe0"
# Twice what NSIS lays out, for dense screens.
_SIDE = 328, 628


def draw_pictures() -> Path:
    folder = WORK / "pictures"
    folder.mkdir(exist_ok=True)
    shutil.copy(ROOT / "src/paravent/web/static/favicon.svg", folder)
    (folder / "icon.typ").write_text(_ICON)
    png = typst.compile(folder / "icon.typ", format="png", ppi=72)
    icon = Image.open(io.BytesIO(png))
    icon.save(folder / "paravent.ico")
    side = Image.new("RGB", _SIDE, _PAPER)
    side.paste(icon, ((side.width - icon.width) // 2, side.height // 5), icon)
    side.save(folder / "side.bmp")
    return folder
