"""How a second launch finds the Paravent that already serves a data folder."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from urllib.parse import quote

from paravent.table.storage.folder import is_in_use, stored_key
from paravent.table.storage.privacy import private_file
from paravent.web.http.network import LOOPBACK

_PORT = "port"
_LONGEST_ANSWER = 60


def chosen_key() -> str | None:
    return os.environ.get("PARAVENT_HOST_KEY")


@dataclass(frozen=True)
class Running:
    port: int
    host_key: str

    @property
    def gm_path(self) -> str:
        return f"/host/{quote(self.host_key, safe='')}"

    @property
    def gm_link(self) -> str:
        return f"http://{LOOPBACK}:{self.port}{self.gm_path}"

    def quit(self) -> bool:
        """Whether it agreed to. It still tries to back up as it stops."""
        return self.status_of("POST", "/quit?backup=false") == HTTPStatus.OK

    def status_of(self, method: str, path: str) -> int | None:
        # Not `urllib`, which would hand the key to the system's proxy.
        with (
            suppress(OSError, OverflowError, HTTPException),
            closing(HTTPConnection(LOOPBACK, self.port, timeout=_LONGEST_ANSWER)) as connection,
        ):
            connection.request(method, path, headers={"authorization": f"Bearer {self.host_key}".encode()})
            return connection.getresponse().status
        return None


@contextmanager
def signposted(folder: Path, port: int) -> Iterator[None]:
    """A full disk must not keep the GM out: the page is where they can make room."""
    with suppress(OSError):
        private_file(folder / _PORT).write_text(str(port), encoding="ascii")
    try:
        yield
    finally:
        with suppress(OSError):
            (folder / _PORT).unlink()


def find_running(folder: Path) -> Running | None:
    """A crash leaves the port's file behind, and whatever has that port since must not be shown the key."""
    with suppress(OSError, ValueError):
        port = int((folder / _PORT).read_text(encoding="ascii"))
        running = Running(port, chosen_key() or stored_key(folder))
        if is_in_use(folder) and running.status_of("GET", running.gm_path) == HTTPStatus.SEE_OTHER:
            return running
    return None
