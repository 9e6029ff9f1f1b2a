"""`paravent serve` in a process of its own, on loopback."""

import json
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from os import sysconf
from pathlib import Path
from urllib.parse import urlsplit


def bearer(token: str) -> dict[str, str]:
    return {"authorization": f"Bearer {token}"}


@dataclass(frozen=True)
class Server:
    pid: int
    address: str

    def ask(self, path: str, access: dict[str, str], body: object = None) -> bytes:
        """On a new connection, as from a phone that has been idle for a few seconds."""
        headers = {**access, "content-type": "application/json"}
        with closing(HTTPConnection(self.address, timeout=300)) as connection:
            if body is None:
                connection.request("GET", path, headers=headers)
            else:
                content = body if isinstance(body, bytes) else json.dumps(body).encode()
                connection.request("POST", path, content, headers)
            response = connection.getresponse()
            answer = response.read()
        if response.status != 200:
            raise RuntimeError(f"{path} answered {response.status}: {answer[:300]!r}")
        return answer

    def cpu_seconds(self) -> float:
        if sys.platform == "linux":
            user, system = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
            return (int(user) + int(system)) / sysconf("SC_CLK_TCK")
        minutes, seconds = self._ps("time").split(":")
        return 60 * int(minutes) + float(seconds)

    def megabytes(self) -> float:
        return int(self._ps("rss")) * 1024 / 1e6

    def peak_megabytes(self) -> float:
        """Only Linux remembers it. Elsewhere, what the server holds now."""
        if sys.platform != "linux":
            return self.megabytes()
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6

    def _ps(self, column: str) -> str:
        return subprocess.check_output(["ps", "-o", f"{column}=", "-p", str(self.pid)], text=True)


@contextmanager
def serving(folder: Path) -> Iterator[Server]:
    options = ["--json", "--no-browser", "--port", "0", "--data", str(folder)]
    with subprocess.Popen(
        [sys.executable, "-m", "paravent", "serve", *options], stdout=subprocess.PIPE
    ) as process:
        try:
            assert process.stdout
            yield Server(process.pid, urlsplit(json.loads(process.stdout.readline())["gm_link"]).netloc)
        finally:
            process.terminate()
