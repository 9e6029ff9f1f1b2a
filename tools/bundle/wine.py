"""A Windows 10 that lasts for one job, with a screen of its own."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.bundle.workshop import MINGW, ROOT, WORK, FailureError, run

LONGEST_STEP = 900
# Rust asks it for random bytes, and Wine 8 lacks it. It is never shipped.
_RANDOM_BYTES = "LIBRARY bcryptprimitives\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"


class Wine:
    def __init__(self, prefix: Path, display: str) -> None:
        self.drive = prefix / "drive_c"
        self.environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(prefix),
            "USER": "Zoé Martin",
            "LANG": "C.UTF-8",
            "DISPLAY": display,
            "WINEPREFIX": str(prefix),
            "WINEDEBUG": "-all",
            # Python hangs on Wine's WMI. The others would fetch .NET and a browser, and write Linux menus.
            "WINEDLLOVERRIDES": "wbemprox,mscoree,mshtml,winemenubuilder.exe=d",
        }

    def start(self, *command: str | Path, **variables: str) -> subprocess.Popen[bytes]:
        """Under Wine, Python does not start unless its streams are pipes."""
        pipe, environment = subprocess.PIPE, self.environment | variables
        return subprocess.Popen(
            ["wine", *command], cwd=ROOT, env=environment, stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT
        )

    def run(self, *command: str | Path, **variables: str) -> str:
        process = self.start(*command, **variables)
        output = process.communicate(timeout=LONGEST_STEP)[0].decode(errors="replace")
        if process.returncode:
            raise FailureError(f"{command} gave status {process.returncode}:\n{output}")
        return output

    def _quietly(self, *command: str) -> None:
        """Wine's services would inherit a pipe, and hold it open."""
        nowhere = subprocess.DEVNULL
        subprocess.run(command, env=self.environment, stdout=nowhere, stderr=nowhere, check=True)

    @contextmanager
    def switched_on(self) -> Iterator[None]:
        self._quietly("wineserver", "--persistent")
        try:
            self._quietly("wine", "winecfg", "-v", "win10")
            self.run(
                "reg",
                "add",
                r"HKCU\Software\Wine\WineDbg",
                "/v",
                "ShowCrashDialog",
                "/t",
                "REG_DWORD",
                "/d",
                "0",
            )
            definition = self.drive / "random.def"
            definition.write_text(_RANDOM_BYTES)
            run(
                f"{MINGW}-gcc",
                "-shared",
                definition,
                "-o",
                self.drive / "windows/system32/bcryptprimitives.dll",
            )
            yield
        finally:
            self._quietly("wineserver", "--kill")
            self._quietly("wineserver", "--wait")


def on_windows(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


@contextmanager
def new_windows() -> Iterator[Wine]:
    WORK.mkdir(exist_ok=True)
    with _screen() as display, TemporaryDirectory(prefix="wine-", dir=WORK) as prefix:
        wine = Wine(Path(prefix), display)
        with wine.switched_on():
            yield wine


@contextmanager
def _screen() -> Iterator[str]:
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "800x600x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        assert server.stdout
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()
