"""Paravent with no console, as Windows' Start menu runs it. It speaks through dialogs."""

import threading
import time
import webbrowser
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Protocol

from babel.dates import format_datetime

from paravent.cli.input.user_language import user_language
from paravent.cli.words import t
from paravent.language import ParaventError, Text
from paravent.table.errors import DamagedError
from paravent.table.storage.backups import Backups
from paravent.table.storage.folder import database_in, restore_folder, usual_folder
from paravent.web.http import server
from paravent.web.http.network import NetworkError
from paravent.web.http.running import find_running

# The GM cannot type `--port`, and Windows itself keeps ports back, a hundred at a time.
PORTS: Sequence[int] = range(server.USUAL_PORT, server.USUAL_PORT + 3000, 1000)
PATIENCE = 20
"""In seconds, for another launch that has the folder, and is still starting or stopping."""
_PAUSE = 0.25


class Dialogs(Protocol):
    def tell(self, message: str) -> None: ...

    def ask(self, question: str) -> bool: ...


def launch(dialogs: Dialogs) -> int:
    """Until the GM quits, or at once if the table is open already. Gives the exit status."""
    try:
        folder = usual_folder()
        try:
            _open_the_table(folder, dialogs)
        except DamagedError as damage:
            if not _restores(folder, damage, dialogs):
                return 1
            _open_the_table(folder, dialogs)
    except ParaventError as error:
        dialogs.tell(_said(t("cannot-start", cause=error.text)))
        return 1
    return 0


def quit_running() -> int:
    """For the installer, which cannot replace the files of a program that runs."""
    running = find_running(usual_folder())
    return 0 if running is None or running.quit() else 1


def _open_the_table(folder: Path, dialogs: Dialogs) -> None:
    deadline = time.monotonic() + PATIENCE
    while not (running := find_running(folder)):
        try:
            return _serve(folder, dialogs)
        except ParaventError as error:
            if error.code != "folder-in-use" or time.monotonic() > deadline:
                raise
        time.sleep(_PAUSE)
    return _show(running.gm_link, dialogs)


def _serve(folder: Path, dialogs: Dialogs) -> None:
    def show(started: server.Started) -> None:
        threading.Thread(target=_show, args=(started.gm_link, dialogs), daemon=True).start()

    serve = partial(server.serve, lan=False, address=None, public_url=None, open_browser=False)
    for port in PORTS:
        with suppress(NetworkError):
            return serve(folder=folder, port=port, announce=show)
    raise NetworkError(t("no-free-port", ports=tuple(map(str, PORTS))))


def _show(link: str, dialogs: Dialogs) -> None:
    if not webbrowser.open(link):
        dialogs.tell(_said(t("no-browser-opened", link=link)))


def _restores(folder: Path, damage: DamagedError, dialogs: Dialogs) -> bool:
    """Offers the latest backup that can be read, since the GM has nowhere to type `paravent restore`."""
    for backup in Backups(database_in(folder)).listed():
        when = format_datetime(backup.taken.astimezone(), "d MMMM y, HH:mm", locale=user_language())
        question = _said(t("restore-offer", file=str(database_in(folder)), when=when))
        with suppress(DamagedError):
            return restore_folder(folder, backup.file, partial(_agrees, dialogs, question))
    raise damage


def _agrees(dialogs: Dialogs, question: str, losses: list[Text]) -> bool:
    return dialogs.ask(question)


def _said(text: Text) -> str:
    return text.render(user_language())
