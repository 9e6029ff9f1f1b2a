"""Where the message files of each namespace are."""

from pathlib import Path

FOLDERS: dict[str, Path] = {}
