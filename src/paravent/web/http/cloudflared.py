"""What the GM types to run Cloudflare's quick tunnel, and what it prints. Paravent never runs it."""

import platform
import re
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import urlsplit

from paravent.language import InvalidInputError
from paravent.web.http.hosts import read_public_url
from paravent.web.http.network import LOOPBACK
from paravent.web.words import t

_RELEASE = "https://github.com/cloudflare/cloudflared/releases/latest/download/cloudflared"
_CHIPS = {"arm64": "arm64", "aarch64": "arm64", "armv7l": "arm", "i686": "386"}
# `api` is the service that it asks for a tunnel, and names when that fails.
_QUICK_TUNNEL = re.compile(r"https?://(?!api\.)([a-z0-9-]{1,63}\.trycloudflare\.com)")
_LONGEST_ADDRESS = 300
_DOMAIN = re.compile(r".+\.[a-z][a-z0-9-]+")
_CLOUDFLARE_ITSELF = re.compile(r"(.+\.)?(try)?cloudflare\.com")


@dataclass(frozen=True)
class Recipe:
    system: str
    install: str
    run: str


def recipe(port: int) -> Recipe:
    """For this computer, which is the one that must run it."""
    system, chip = platform.system(), _CHIPS.get(platform.machine(), "amd64")
    run = f"cloudflared tunnel --url http://{LOOPBACK}:{port}"
    if system == "Windows":
        return Recipe("windows", "winget install --id Cloudflare.cloudflared", run)
    if system == "Darwin":
        return Recipe("macos", f"curl -fL {_RELEASE}-darwin-{chip}.tgz | tar -xzf - -C ~", f"~/{run}")
    install = f"wget -O ~/cloudflared {_RELEASE}-linux-{chip} && chmod +x ~/cloudflared"
    return Recipe("linux", install, f"~/{run}")


def address_in(pasted: str) -> str:
    """The last quick tunnel in a terminal's output, or else one address of any tunnel, alone."""
    words = pasted.lower().replace("|", " ").split()
    if len(words) == 1 and "://" not in words[0]:
        words = [f"https://{words[0]}"]
    # Joined, since a narrow window breaks the address over two lines.
    if names := _QUICK_TUNNEL.findall("".join(words)):
        return f"https://{names[-1]}"
    alone = " ".join(words)
    with suppress(InvalidInputError):
        url = urlsplit(origin := read_public_url(alone if len(alone) <= _LONGEST_ADDRESS else ""))
        name = (url.hostname or "").removesuffix(".")
        if url.scheme == "https" and _DOMAIN.fullmatch(name) and not _CLOUDFLARE_ITSELF.fullmatch(name):
            return origin
    raise InvalidInputError(t("no-tunnel-address"))
