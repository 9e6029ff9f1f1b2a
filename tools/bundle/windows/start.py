"""What Paravent.exe runs. It stands outside the package, so as to tell why the package does not load."""

import ctypes
import sys
import traceback
from pathlib import Path
from tempfile import gettempdir

assert sys.platform == "win32"

_YES_OR_NO, _ERROR, _WARNING, _IN_FRONT, _YES = 0x4, 0x10, 0x30, 0x10000, 6
_LONGEST_LOG = 1_000_000
_CRASH = """Paravent s’est arrêté sur une erreur. Le réinstaller peut y remédier, et garde vos tables.
Paravent stopped on an error. Installing it again may mend it, and keeps your tables.

{cause}

{log}"""


class MessageBoxes:
    def tell(self, message: str) -> None:
        self._show(message, _ERROR)

    def ask(self, question: str) -> bool:
        return self._show(question, _WARNING | _YES_OR_NO) == _YES

    def _show(self, text: str, style: int) -> int:
        return int(ctypes.windll.user32.MessageBoxW(None, text, "Paravent", style | _IN_FRONT))


def main() -> int:
    # Not in the data folder, which may be the very trouble.
    log = Path(gettempdir()) / "paravent.log"
    try:
        mode = "w" if log.exists() and log.stat().st_size > _LONGEST_LOG else "a"
        sys.stdout = sys.stderr = log.open(mode, buffering=1, encoding="utf-8", errors="replace")
        from paravent import desktop

        return desktop.quit_running() if sys.argv[1:] == ["quit"] else desktop.launch(MessageBoxes())
    except Exception as error:
        if sys.stderr:
            traceback.print_exc()
        MessageBoxes().tell(_CRASH.format(cause=f"{type(error).__name__}: {error}"[:1000], log=log))
        return 1


if __name__ == "__main__":
    sys.exit(main())
