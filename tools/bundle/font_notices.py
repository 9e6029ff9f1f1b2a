"""Prints, as JSON, the fonts that a binary embeds, by their notice. For the Python that has fontTools."""

import json
import re
import sys
from collections import defaultdict
from io import BytesIO
from pathlib import Path

from fontTools.ttLib import TTFont

# OpenType's signature, a count of tables, three numbers, and the tag of a table that may sort first.
_FONT = re.compile(
    rb"(?:OTTO|\x00\x01\x00\x00)\x00.{7}(?:BASE|CFF |DSIG|FFTM|GDEF|GPOS|GSUB|OS/2)", re.DOTALL
)
_COPYRIGHT, _LICENCE = 0, 13


def main() -> None:
    binary, fonts = Path(sys.argv[1]).read_bytes(), defaultdict[str, set[str]](set)
    for found in _FONT.finditer(binary):
        names = TTFont(BytesIO(binary[found.start() :]), lazy=True)["name"]
        notice = "\n".join(filter(None, map(names.getDebugName, (_COPYRIGHT, _LICENCE))))
        fonts[notice].add(names.getBestFullName())
    print(json.dumps({notice: sorted(names) for notice, names in fonts.items()}))


main()
