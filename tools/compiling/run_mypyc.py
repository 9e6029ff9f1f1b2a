"""Compiles the modules named as arguments, from the current folder into `extensions`, on every core."""

import os
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from mypyc.build import mypycify
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
# Other packages are left unread, so that the code is the same whichever of them are installed.
MYPY_FLAGS = ["--config-file=", "--no-site-packages", "--ignore-missing-imports", "--follow-imports=silent"]

# The engine's loops check each fighter's class, and Python would make a call to find that of a game's own.
QUICK_TYPE_CHECKS = """#include <Python.h>
static inline int is_of_type(PyTypeObject *own, PyTypeObject *type) {
    return own == type || own->tp_base == type || PyType_IsSubtype(own, type);
}
#undef PyObject_TypeCheck
#define PyObject_TypeCheck(object, type) is_of_type(Py_TYPE(object), type)
"""


class BuildOnEveryCore(build_ext):
    """Left alone, setuptools compiles the files of one extension in turn."""

    def build_extensions(self) -> None:
        compile_in_turn = self.compiler.compile

        def compile_at_once(files: list[str], **options: object) -> list[str]:
            with ThreadPoolExecutor(CORES) as pool:
                return list(pool.map(lambda file: compile_in_turn([file], **options)[0], files))

        self.compiler.compile = compile_at_once
        super().build_extensions()


def build(folder: str, *extensions: Extension) -> None:
    arguments = ["build_ext", "--build-lib", folder, "--parallel", str(CORES)]
    setup(
        ext_modules=[*extensions],
        packages=[],
        cmdclass={"build_ext": BuildOnEveryCore},
        script_args=arguments,
    )


def require_a_compiler() -> None:
    """Fails in a moment, where mypyc would first work for a long while."""
    Path("probe.c").write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return NULL; }\n")
    build("probe", Extension("probe", ["probe.c"]))


def one_for_each_core(files: list[str]) -> list[str]:
    """Joins neighbours into parts of about one size: headers are read less often, and more is inlined."""
    sizes = {Path(file): Path(file).stat().st_size for file in sorted(files)}
    parts: dict[Path, str] = {}
    done, total = 0, sum(sizes.values())
    for file, size in sizes.items():
        part = file.with_name(f"part{(done + size // 2) * CORES // total}.c")
        parts[part] = parts.get(part, QUICK_TYPE_CHECKS) + f'#include "{file.name}"\n'
        done += size
    for part, text in parts.items():
        part.write_text(text)
    return list(map(str, parts))


def compile_modules(modules: list[str]) -> None:
    library, *entries = mypycify(
        [*MYPY_FLAGS, *(f"{module.replace('.', '/')}.py" for module in modules)],
        group_name="paravent",
        multi_file=True,
        include_runtime_files=True,
        opt_level="1",  # Level 2 takes two thirds longer to compile, and runs no faster.
        debug_level="0",
        verbose=True,
    )
    library.sources = one_for_each_core(library.sources)
    if "-Werror" in library.extra_compile_args:
        # A newer compiler's warning must not stop it, and floats must round at each step as in Python.
        library.extra_compile_args += ["-Wno-error", "-ffp-contract=off"]
    build("extensions", library, *entries)


if __name__ == "__main__":
    require_a_compiler()
    compile_modules(sys.argv[1:])
