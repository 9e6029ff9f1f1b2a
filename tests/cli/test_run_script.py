"""`./run`, with stand-ins for Python and the tools that note how they were called."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

TOOLS = ("ruff", "mypy", "lint-imports", "pytest")
STAND_IN = f"""#!/bin/sh
call="${{0##*/}} $*"
echo "$call" >>"$CALLS"
case $call in
    *--is-due) [ ! -e "${{0%/*}}/tried" ]; exit ;;
    *build_rules.py) touch "${{0%/*}}/tried" ;;
esac
case $call in $FAILING) exit 1 ;; esac
if [ "$2" = venv ]; then
    mkdir -p "$4/bin"
    for tool in python pip paravent {" ".join(TOOLS)}; do cp "$0" "$4/bin/$tool"; done
fi
"""


class Clone:
    def __init__(self, home):
        self.home, self.folder = home, home / "mes jeux"
        self.folder.mkdir()
        for name in ("run", "Paravent.command", "pyproject.toml", "constraints.txt"):
            shutil.copy(Path(__file__).parents[2] / name, self.folder)
        for name in ("python", "python3", *(f"python3.{minor}" for minor in range(11, 15)), "chromium"):
            (home / name).write_text(STAND_IN)
            (home / name).chmod(0o755)

    def run(self, *arguments, failing="nothing", script="run"):
        log = self.home / "calls"
        log.write_text("")
        environment = {"PATH": f"{self.home}:{os.defpath}", "CALLS": str(log), "FAILING": failing}
        command = [self.folder / script, *arguments]
        done = subprocess.run(command, env=environment, input=b"\n", capture_output=True)
        self.calls = log.read_text().splitlines()
        self.installed = any("pip install" in call and "--editable" in call for call in self.calls)
        self.compiled = any(call.endswith("build_rules.py") for call in self.calls)
        return done


@pytest.fixture
def clone(tmp_path):
    return Clone(tmp_path)


def test_it_installs_once_then_only_after_a_change(clone):
    assert clone.run("roll", "2d6").stdout == b""
    assert clone.installed
    clone.run("roll", "2d6")
    assert [call for call in clone.calls if not call.endswith("--is-due")] == ["paravent roll 2d6"]
    for name in ("constraints.txt", "pyproject.toml"):
        (clone.folder / name).write_text("changed")
        clone.run()
        assert clone.installed


def test_it_compiles_when_that_is_due_and_says_so(clone):
    said = clone.run().stderr.decode()
    assert clone.compiled
    assert said.index("Compilation des règles") < said.index("Compiling the rules")
    assert "Could not" not in said
    assert (clone.run().stderr, clone.compiled) == (b"", False)
    (clone.folder / ".venv" / "bin" / "tried").unlink()
    clone.run()
    assert (clone.compiled, clone.installed) == (True, False)


@pytest.mark.parametrize("failing", ["*requirements.txt", "*build_rules.py"])
def test_it_starts_though_compiling_fails(clone, failing):
    done = clone.run("roll", "2d6", failing=failing)
    assert (done.returncode, done.stdout, clone.calls[-1]) == (0, b"", "paravent roll 2d6")
    assert (b"Could not compile" in done.stderr) == (failing == "*build_rules.py")


def test_the_tests_run_on_compiled_rules(clone):
    clone.run("test")
    assert clone.compiled
    assert clone.calls[-1].startswith("pytest")


def test_a_moved_folder_is_set_up_again(clone):
    clone.run()
    clone.folder = clone.folder.rename(clone.home / "elsewhere")
    clone.run()
    assert any("-m venv --clear" in call for call in clone.calls)


def test_a_failed_installation_is_tried_again(clone):
    assert clone.run(failing="*pip install*").returncode == 1
    assert clone.run().returncode == 0
    assert clone.installed


def test_an_old_python_is_refused(clone):
    done = clone.run(failing="python* -c *")
    assert (done.returncode, (clone.folder / ".venv").exists()) == (1, False)
    assert b"3.11" in done.stderr


@pytest.mark.parametrize("failing", ["nothing", "ruff check", "ruff format", *TOOLS[1:]])
def test_every_check_runs_and_any_can_fail(clone, failing):
    assert clone.run("test", failing=f"{failing} *").returncode == (failing != "nothing")
    assert {call.split()[0] for call in clone.calls} >= set(TOOLS)


def test_the_launcher_starts_the_table_and_holds_its_window_only_after_a_failure(clone):
    done = clone.run(script="Paravent.command")
    assert (done.returncode, clone.calls[-1], b"Press Enter" in done.stderr) == (0, "paravent ", False)
    done = clone.run(script="Paravent.command", failing="paravent*")
    assert (done.returncode, b"Press Enter" in done.stderr) == (1, True)
