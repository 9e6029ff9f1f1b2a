"""The invite, and who sits at the table."""

from ipaddress import ip_address
from typing import Literal

import segno
from fastapi import Request
from markupsafe import Markup

from paravent.table.commands import Reference
from paravent.table.sight import Sight
from paravent.web.access import club_of
from paravent.web.dialogs.draft import Contents, Draft


class InviteDraft(Draft):
    dialog: Literal["invite"]
    handover: Reference | None = None
    origin: str | None = None

    def draw(self, request: Request, sight: Sight) -> Contents:
        club, table = club_of(request), sight.table
        own_origin = str(request.base_url).rstrip("/")
        origins = request.app.state.network.origins if _is_loopback(request.url.hostname) else [own_origin]
        if public := request.app.state.hosts.public_origin:
            origins = list(dict.fromkeys([public, *origins]))
        origin = self.origin if self.origin in origins else next(iter(origins), own_origin)
        code = club.door.open_handover(table, self.handover) if self.handover else None
        link = f"{origin}/join/{code or club.door.invite(table)}"
        return {
            "link": link,
            "qr": Markup(segno.make(link).svg_inline(omitsize=True, border=2, light="#fff", title=link)),
            "origin": origin,
            "origins": origins,
            "handed_over": table.seats[self.handover] if self.handover and code else None,
            "connected": request.app.state.hub.connected(table.id),
        }


def _is_loopback(host: str | None) -> bool:
    try:
        return ip_address(host or "").is_loopback
    except ValueError:
        return host == "localhost"
