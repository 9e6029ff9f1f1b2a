"""The signals that end a game night: Ctrl+C, a `kill`, the terminal's window closing."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_ENDINGS = [
    signal.Signals[name] for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)
]


@contextmanager
def on_stop_signals(stop: Callable[[], object]) -> Iterator[None]:
    """They only call `stop`, so that even a second one cuts no backup short. `nohup` keeps its effect."""
    usual = {
        ending: signal.signal(ending, lambda *_: stop())
        for ending in _ENDINGS
        if not (ending.name == "SIGHUP" and signal.getsignal(ending) is signal.SIG_IGN)
    }
    try:
        yield
    finally:
        for ending, handler in usual.items():
            signal.signal(ending, handler)
