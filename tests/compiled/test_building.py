"""Builds of a clone that lists two small modules. Its wheels fetch their tools from the package index."""

import shutil
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest
from packaging.tags import sys_tags
from packaging.utils import parse_wheel_filename

from tests.compiled.builds import require_a_build
from tests.installed.installing import ROOT, build_wheel, run

FILES = {
    "compiled.txt": "# Comments and blank lines are skipped.\n\nforecast/bow.py\nforecast/arrow.py\n",
    "forecast/wind.py": "from typing import Final\nGUST: Final = 2\n",
    "forecast/arrow.py": "FILE = __file__\ndef flight() -> int: return 40\n",
    "forecast/bow.py": (
        "from paravent.forecast.arrow import flight\n"
        "from paravent.forecast.wind import GUST\n"
        "FILE = __file__\n"
        "def reach() -> int: return flight() + GUST\n"
    ),
}
SHOOT = """
from inspect import isbuiltin
from paravent.forecast import arrow, bow
from paravent.compiled import is_in_use
assert isbuiltin(bow.reach) == isbuiltin(arrow.flight) == is_in_use()
print(bow.reach(), "compiled" if is_in_use() else "plain")
"""


class Clone:
    def __init__(self, folder):
        self.folder, self.package = folder, folder / "src" / "paravent"
        for name in ("src", "tools"):
            left_out = shutil.ignore_patterns("__pycache__", "_compiled", "compiled.txt")
            shutil.copytree(ROOT / name, folder / name, ignore=left_out)
        for name in ("pyproject.toml", "README.md", "LICENSE"):
            shutil.copy(ROOT / name, folder)
        for name, text in FILES.items():
            (self.package / name).write_text(text)

    def edit(self, name, old, new):
        file = self.package / name
        assert old in file.read_text()
        file.write_text(file.read_text().replace(old, new))

    def python(self, code, **variables):
        return run(sys.executable, "-B", "-c", code, cwd=self.folder / "src", **variables).strip()

    def build(self, status=0, **variables):
        run(sys.executable, "tools/compiling/build_rules.py", cwd=self.folder, status=status, **variables)

    def expect_due(self, is_due, **variables):
        command = sys.executable, "-S", "tools/compiling/build_rules.py", "--is-due"
        run(*command, cwd=self.folder, status=int(not is_due), **variables)

    def builds(self):
        return list((self.package / "_compiled").iterdir())


@pytest.fixture
def clone(tmp_path):
    return Clone(tmp_path / "mes jeux")


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    require_a_build()
    folder = tmp_path_factory.mktemp("small")
    return build_wheel(Clone(folder / "clone").folder, folder)


@pytest.fixture
def built(clone, wheel):
    with ZipFile(wheel) as archive:
        archive.extractall(clone.folder / "src")
    return clone


def test_a_wheel_compiles_and_is_tagged_for_this_python(wheel, built):
    [tag] = parse_wheel_filename(wheel.name)[-1]
    assert tag in set(sys_tags())
    assert (tag.abi, tag.platform) != ("none", "any")
    assert built.python(SHOOT) == "42 compiled"
    built.expect_due(False)


def test_a_wheel_is_plain_if_the_compiler_fails(clone, tmp_path):
    wheel = build_wheel(clone.folder, tmp_path, CC="false")
    assert wheel.name.endswith("-py3-none-any.whl")
    with ZipFile(wheel) as archive:
        assert [name for name in archive.namelist() if "_compiled" in name] == []


def test_a_compiled_module_finds_the_files_beside_its_source(built):
    """Python imports `bow`, and `bow` imports `arrow` without it."""
    code = (
        "from paravent.forecast import bow, arrow\nfor x in bow, arrow: print(x.FILE, x.__file__, sep='\\n')"
    )
    folders = [file.rpartition("/")[0] for file in built.python(code).splitlines()]
    assert folders == [str(built.package / "forecast")] * 4


def test_a_plain_roll_does_not_load_the_build(built):
    code = "import sys, paravent; paravent.roll('2d6'); print(paravent.compiled.LIBRARY in sys.modules)"
    assert built.python(code) == "False"


@pytest.mark.parametrize(
    ("name", "old", "new", "reach"),
    [
        ("forecast/arrow.py", "40", "50", 52),
        ("forecast/wind.py", "2", "3", 43),
        ("compiled.txt", "forecast/arrow.py", "", 42),
    ],
    ids=["a compiled module", "a constant that one imports", "the list"],
)
def test_a_stale_build_never_runs(built, name, old, new, reach):
    built.edit(name, old, new)
    assert built.python(SHOOT) == f"{reach} plain"
    built.expect_due(True)


def test_an_edit_that_mypyc_never_sees_keeps_the_build(built):
    built.edit("web/__init__.py", '."""', '!"""')
    (built.package / "forecast" / ".#bow.py").symlink_to("an editor's lock")
    assert built.python(SHOOT) == "42 compiled"


def test_a_new_build_replaces_the_stale_one(built):
    built.edit("forecast/wind.py", "2", "3")
    built.build()
    assert built.python(SHOOT) == "43 compiled"
    assert len(built.builds()) == 1


def test_plain_python_can_be_asked_for(built):
    assert built.python(SHOOT, PARAVENT_PLAIN="1") == "42 plain"
    built.edit("forecast/wind.py", "2", "3")
    built.expect_due(False, PARAVENT_PLAIN="1")


def test_a_library_that_will_not_load_is_left_aside(built):
    [library] = built.package.glob("_compiled/*/paravent__mypyc.*")
    library.write_text("made for another machine")
    assert built.python(SHOOT) == "42 plain"


@pytest.mark.parametrize(
    ("variables", "cause"),
    [
        ({"CC": "no-such-compiler"}, "no-such-compiler"),
        ({"CC": "false"}, "false"),
        ({"CPPFLAGS": "-include no-such-header.h"}, "no-such-header.h"),
        ({"PYTHONPATH": str(Path(__file__).parent / "without_mypyc")}, "no mypyc here"),
    ],
    ids=["no compiler", "a failing compiler", "a missing header", "no mypyc"],
)
def test_a_failure_is_logged_and_not_met_again_until_an_edit(clone, variables, cause):
    clone.expect_due(True)
    clone.build(status=1, **variables)
    [build] = clone.builds()
    assert cause in (build / "build.log").read_text()
    assert clone.python(SHOOT) == "42 plain"
    clone.expect_due(False)
    clone.edit("forecast/wind.py", "2", "3")
    clone.expect_due(True)
