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
from paravent.web.http.access import club_of, hosts_of, is_on_this_computer
from paravent.web.http.cloudflared import recipe


class InviteDraft(Draft):
    dialog: Literal["invite"]
    handover: Reference | None = None
    far: bool | None = None
    """Whether the invite is for distant players. At first, it is if the table has a public address."""

    def draw(self, request: Request, sight: Sight) -> Contents:
        door, table, network = club_of(request).door, sight.table, network_of(request)
        here, hosts = is_on_this_computer(request), hosts_of(request)
        is_gm_far, is_public = hosts.is_public(request.url.netloc), hosts.public_origin is not None
        far = is_gm_far or (is_public if self.far is None else self.far)
        own_origin = str(request.base_url).rstrip("/")
        near_origin = next(iter(network.origins), None) if here else own_origin
        reachable = hosts.public_origin if far else near_origin
        origin = reachable or own_origin
        codes = {seat.id: code for seat in table.players if (code := door.open_handover(table, seat.id))}
        handed_over = table.seats[self.handover] if self.handover and self.handover in codes else None
        link = f"{origin}/join/{codes[handed_over.id] if handed_over else door.invite(table)}"
        return {
            "link": link,
            "qr": Markup(segno.make(link).svg_inline(omitsize=True, border=2, light="#fff", title=link)),
            "display_link": f"{origin}/watch/{door.display_token(table)}",
            "far": far,
            "is_reachable": reachable is not None,
            "is_gm_far": is_gm_far,
            "is_public": is_public,
            "has_tunnel": hosts.tunnel.origin is not None,
            "recipe": recipe(network.port) if here and not hosts.fixed_origin else None,
            # From another device, changing the address would cut the GM off.
            "network": network if here else None,
            "addresses": network.choices() if here else [],
            "handed_over": handed_over,
            "handovers": list(codes),
            "former_players": former_players(table),
            "connected": request.app.state.hub.connected(table.id),
        }
