"""The invite, and who sits at the table."""

from typing import Literal

import segno
from fastapi import Request
from markupsafe import Markup

from paravent.table.access.door import former_players
from paravent.table.commands.shapes import Reference
from paravent.table.sight import Sight
from paravent.web.api.alerts import network_of
from paravent.web.dialogs.draft import Contents, Draft
from paravent.web.http.access import club_of, is_on_this_computer


class InviteDraft(Draft):
    dialog: Literal["invite"]
    handover: Reference | None = None
    origin: str | None = None

    def draw(self, request: Request, sight: Sight) -> Contents:
        door, table, network = club_of(request).door, sight.table, network_of(request)
        here, public = is_on_this_computer(request), request.app.state.hosts.public_origin
        own_origin = str(request.base_url).rstrip("/")
        origins = list(dict.fromkeys(filter(None, [public, *(network.origins if here else [own_origin])])))
        origin = self.origin if self.origin in origins else next(iter(origins), own_origin)
        codes = {seat.id: code for seat in table.players if (code := door.open_handover(table, seat.id))}
        handed_over = table.seats[self.handover] if self.handover and self.handover in codes else None
        link = f"{origin}/join/{codes[handed_over.id] if handed_over else door.invite(table)}"
        return {
            "link": link,
            "qr": Markup(segno.make(link).svg_inline(omitsize=True, border=2, light="#fff", title=link)),
            "display_link": f"{origin}/watch/{door.display_token(table)}",
            "origin": origin,
            "origins": origins,
            # From another device, changing the address would cut the GM off.
            "network": network if here else None,
            "addresses": network.choices() if here else [],
            "handed_over": handed_over,
            "handovers": list(codes),
            "former_players": former_players(table),
            "connected": request.app.state.hub.connected(table.id),
        }
