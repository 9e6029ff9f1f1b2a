"""Dialogs, drawn by the server: one `Draft` class and one template each."""

from typing import Annotated

from fastapi import APIRouter, Body, Request, Response

from paravent.engine import CHECK
from paravent.table.errors import ForbiddenError
from paravent.table.sight import Sight
from paravent.table.words import t
from paravent.web.dialogs import (
    amending,
    conditions,
    creating,
    crowds,
    editing,
    fighting,
    forecasting,
    importing,
    inviting,
    places,
    requesting,
    rewarding,
    rolling,
    stat_blocks,
)
from paravent.web.dialogs.draft import Contents
from paravent.web.dialogs.powers.listing import PowersDraft
from paravent.web.dialogs.powers.writing import PowerDraft
from paravent.web.dialogs.story import binder, telling
from paravent.web.http.access import Seated
from paravent.web.http.aside import aside
from paravent.web.http.guards import GuardedRoute
from paravent.web.library.dialogs import BringDraft, LibraryDraft
from paravent.web.library.editing import EntryDraft
from paravent.web.rendering import page

router = APIRouter(route_class=GuardedRoute, include_in_schema=False)

AnyDraft = (
    rolling.ActionDraft
    | rolling.RollDraft
    | requesting.RequestDraft
    | rewarding.RewardDraft
    | rolling.SaveCheckDraft
    | rolling.OpposeDraft
    | rolling.AnswerDraft
    | amending.AmendDraft
    | rolling.RuleDraft
    | fighting.FightDraft
    | fighting.FoesDraft
    | fighting.TimeDraft
    | crowds.SeveralDraft
    | places.PlacesDraft
    | binder.HandoutDraft
    | binder.ModelDraft
    | binder.ShareDraft
    | binder.InsertDraft
    | binder.FilingDraft
    | binder.BinderDraft
    | telling.SayDraft
    | telling.PinLineDraft
    | telling.CounterDraft
    | telling.RemindDraft
    | creating.CreationDraft
    | creating.PaperDraft
    | creating.RevisionDraft
    | creating.SendBackDraft
    | creating.GeneratorDraft
    | creating.LedgerDraft
    | forecasting.ForecastDraft
    | forecasting.BalanceDraft
    | forecasting.AdviceDraft
    | editing.EditDraft
    | editing.HouseRulesDraft
    | conditions.ConditionsDraft
    | conditions.AfflictDraft
    | PowersDraft
    | PowerDraft
    | importing.ImportDraft
    | inviting.InviteDraft
    | stat_blocks.StatBlocksDraft
    | LibraryDraft
    | EntryDraft
    | BringDraft
)
_PICKERS = (
    rewarding.RewardDraft,
    binder.ModelDraft,
    editing.EditDraft,
    conditions.AfflictDraft,
    stat_blocks.StatBlocksDraft,
)
"""They offer the GM the library's rows too, as do the forms of all actions but a check."""


@router.post("/tables/{table_id}/dialog")
async def dialog(
    request: Request, sight: Seated, draft: Annotated[AnyDraft, Body(discriminator="dialog")]
) -> Response:
    if draft.gm_only and not sight.seat.is_gm:
        raise ForbiddenError(t("gm-only"))
    if isinstance(draft, _PICKERS) or (isinstance(draft, rolling.ActionDraft) and draft.action != CHECK):
        sight = sight.with_the_library()
    overview = sight.overview()

    def drawn(sight: Sight) -> Response:
        contents: Contents = {"draft": draft, "table": overview, "game": sight.table.game}
        contents |= draft.draw(request, sight)
        return page(request, f"dialogs/{contents['draft'].dialog}.html", **contents)

    return await aside(sight, drawn) if draft.reads_a_text else drawn(sight)
