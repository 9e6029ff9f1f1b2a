"""The page shows the real tiny game, which `tests/installed` plays."""

import ast
import re
from importlib import import_module

from tests.docs.pages import DOCS, ROOT

PAGE = (DOCS / "add-a-game.md").read_text(encoding="utf-8")
PROMISED = {
    (module, name)
    for module, names in re.findall(r"^\| `(paravent\.\w+)` \| (.+) \|$", PAGE, re.MULTILINE)
    for name in re.findall(r"`(\w+)`", names)
}


def test_each_block_is_the_file_named_above_it():
    shown = re.findall(r"^\[.+\]\((.+)\)\n\n```\w+\n((?s:.+?))```", PAGE, re.MULTILINE)
    assert len(shown) == len(re.findall(r"^```(?!sh)\w", PAGE, re.MULTILINE)) > 0
    for file, block in shown:
        assert block == (DOCS / file).read_text(encoding="utf-8"), file


def test_the_promised_names_exist():
    assert {(module, name) for module, name in PROMISED if name not in import_module(module).__all__} == set()


def test_the_tiny_game_needs_no_other_name():
    files = (ROOT / "examples" / "tiny-game" / "tiny_game").glob("*.py")
    nodes = (node for file in files for node in ast.walk(ast.parse(file.read_bytes())))
    imports = (x for x in nodes if isinstance(x, ast.ImportFrom) and x.module.startswith("paravent"))
    used = {(each.module, alias.name) for each in imports for alias in each.names}
    assert used
    assert used <= PROMISED
