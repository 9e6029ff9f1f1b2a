"""`paravent serve`."""

import webbrowser
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from paravent.cli.input.data_folder import read_folder
from paravent.cli.input.parsing import FlagValue, Output
from paravent.cli.input.values import read_integer
from paravent.cli.output.terminal import Terminal
from paravent.cli.words import t
from paravent.language import InvalidInputError

if TYPE_CHECKING:
    from paravent.web.http.server import Started

_HIGHEST_PORT = 65_535


def serve(
    *,
    port: FlagValue = None,
    data: str | None = None,
    lan: bool = False,
    address: str | None = None,
    public_url: str | None = None,
    no_browser: bool = False,
    terminal: Output,
) -> int:
    number = read_integer("--port", port)
    if number is not None and not 0 <= number <= _HIGHEST_PORT:
        raise InvalidInputError(t("not-a-port", given=str(number)[:80], highest=_HIGHEST_PORT))
    folder = read_folder(data)
    asks_only_to_play = port is None and not (lan or address or public_url or no_browser)
    if asks_only_to_play and not terminal.wants_json and _reopens(folder, terminal):
        return 0
    from paravent.web.http import server

    # Until the server takes over the signals, Ctrl+C just gives up the start.
    with suppress(KeyboardInterrupt):
        server.serve(
            folder=folder,
            port=number,
            lan=lan,
            address=address,
            public_url=public_url,
            open_browser=not no_browser,
            announce=partial(_announce, terminal, lan),
        )
    return 0


def _reopens(folder: Path, terminal: Terminal) -> bool:
    from paravent.web.http.running import find_running

    if running := find_running(folder):
        terminal.paragraph(t("already-running"))
        terminal.line((running.gm_link, "bold underline"), margin="")
        webbrowser.open(running.gm_link)
    return running is not None


def _announce(terminal: Terminal, lan: bool, started: "Started") -> None:
    if terminal.wants_json:
        terminal.json(
            {
                "gm_link": started.gm_link,
                "folder": str(started.folder),
                "lan_addresses": started.lan_addresses,
                **({"public_gm_link": started.public_gm_link} if started.public_gm_link else {}),
                **({"warnings": list(map(terminal.say, started.warnings))} if started.warnings else {}),
            }
        )
        return
    terminal.heading(t("ready"))
    terminal.line()
    terminal.paragraph(t("gm-link"))
    terminal.line((started.gm_link, "bold underline"), margin="")
    terminal.line()
    if started.public_gm_link:
        terminal.paragraph(t("public-gm-link"))
        terminal.line((started.public_gm_link, "bold underline"), margin="")
    if started.lan_addresses:
        terminal.paragraph(t("on-the-network"))
        for address in started.lan_addresses:
            terminal.line("  ", (address, "bold"))
    elif lan or not started.public_gm_link:
        terminal.paragraph(t("no-network" if lan else "this-computer-only"))
    terminal.line()
    terminal.line((t("saved-in", folder=str(started.folder)), "dim"))
    for warning in started.warnings:
        terminal.paragraph(warning, "bold")
    terminal.paragraph(t("how-to-stop"), "dim")
    terminal.line()
