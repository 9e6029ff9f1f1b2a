"""The names that the server answers to.

Any site can point a name of its own at this machine, and its pages would then pass for ours.
"""

import re
import socket
from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlsplit

from paravent.language import InvalidInputError
from paravent.web.http.tunnel import Tunnel
from paravent.web.words import t

_AUTHORITY = re.compile(r"(?:\[(?P<ipv6>[0-9a-f:.]+)\]|(?P<name>[a-z0-9_.-]+))(?::[0-9]{1,5})?")
_USUAL_PORTS = {"http": 80, "https": 443}


def _name_in(authority: str) -> str:
    """Without its port. Empty if it is malformed."""
    found = _AUTHORITY.fullmatch(authority.lower())
    return (found["ipv6"] or found["name"]).removesuffix(".") if found else ""


def read_public_url(typed: str) -> str:
    """The origin, as a browser would write it."""
    with suppress(ValueError):
        url = urlsplit(typed.strip())
        name = (url.hostname or "").encode("idna").decode()
        authority = f"[{name}]" if ":" in name else name
        is_bare = url.path in ("", "/") and not (url.query or url.fragment or "@" in url.netloc)
        if url.scheme in _USUAL_PORTS and is_bare and _name_in(authority) and url.port != 0:
            port = "" if url.port in (None, _USUAL_PORTS[url.scheme]) else f":{url.port}"
            return f"{url.scheme}://{authority}{port}"
    raise InvalidInputError(t("bad-public-url", given=typed[:80]))


class Hosts:
    def __init__(self, fixed_origin: str | None = None) -> None:
        self.fixed_origin = fixed_origin
        """What `--public-url` gave. There is then no tunnel."""
        self.tunnel = Tunnel()
        machine = socket.gethostname().lower()
        short = machine.partition(".")[0]
        self._names = {"localhost", machine, short, f"{short}.local"} - {""}

    @property
    def public_origin(self) -> str | None:
        return self.fixed_origin or self.tunnel.origin

    def is_public(self, authority: str) -> bool:
        origin = self.public_origin
        return origin is not None and _name_in(authority) == _name_in(urlsplit(origin).netloc)

    def include(self, authority: str) -> bool:
        name = _name_in(authority)
        try:
            ip_address(name)
        except ValueError:
            return name in self._names or self.is_public(authority)
        return True
