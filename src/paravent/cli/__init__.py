"""The `paravent` command."""

import os
import sys
from collections.abc import Sequence

# What a shell reports for a program that the signal stopped.
INTERRUPTED = 130
BROKEN_PIPE = 141


def main(arguments: Sequence[str] | None = None) -> int:
    """Runs a command line, and returns its exit status."""
    try:
        if getattr(sys, "frozen", False):
            # There, a worker is this same program, started with flags that are not ours.
            # The `freeze_support` of `multiprocessing` itself acts on Windows alone in Python 3.11.
            from multiprocessing.spawn import freeze_support

            freeze_support()
        # Imported here so that a Ctrl-C during start-up is as quiet as any other.
        from paravent.cli.dispatch import run

        return run(sys.argv[1:] if arguments is None else arguments)
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # Python flushes both streams on exit, and would complain of the same pipe.
        for stream in (sys.stdout, sys.stderr):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        return BROKEN_PIPE
