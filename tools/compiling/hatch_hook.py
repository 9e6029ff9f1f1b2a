"""Puts the compiled rules in a wheel. Where they cannot be compiled, the wheel is plain Python."""

import sysconfig
from pathlib import Path
from runpy import run_path
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

HERE = Path(__file__).parent
rules = SimpleNamespace(**run_path(str(HERE / "build_rules.py")))
compiled = rules.compiled


class CompileRules(BuildHookInterface):
    def dependencies(self) -> list[str]:
        # No marker can tell a free-threaded Python, for which mypy may need a Rust compiler.
        if not compiled.is_wanted() or sysconfig.get_config_var("Py_GIL_DISABLED"):
            return []
        lines = (HERE / "requirements.txt").read_text(encoding="utf-8").splitlines()
        return [line for line in lines if not line.startswith("#")]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._scratch = TemporaryDirectory()
        if version == "editable":
            if rules.is_due():
                rules.build_in(compiled.BUILDS)
        elif compiled.is_wanted():
            self._add_a_build(build_data)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()

    def _add_a_build(self, build_data: dict[str, Any]) -> None:
        build = compiled.current_build()
        if not rules.has_succeeded(build):
            build = rules.build_in(Path(self._scratch.name))
        if not rules.has_succeeded(build):
            log = (build / "build.log").read_text(encoding="utf-8", errors="replace")
            self.app.display_info(f"The rules were not compiled, and will run as plain Python:\n{log}")
            return
        build_data.update(pure_python=False, infer_tag=True)
        for file in build.glob(f"*{compiled.SUFFIX}"):
            build_data["force_include"][str(file)] = (
                f"paravent/{compiled.BUILDS.name}/{build.name}/{file.name}"
            )
