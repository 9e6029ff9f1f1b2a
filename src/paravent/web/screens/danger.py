"""The GM's live ratings. Pages ask for them apart, and the workers play them, so no command waits."""

from concurrent.futures import BrokenExecutor, Future
from dataclasses import dataclass, field
from fractions import Fraction
from functools import partial

from fastapi import APIRouter, Request, Response

from paravent.forecast.matchup import Matchup
from paravent.forecast.rating import FIGHTS, Rating, once_unbarred
from paravent.forecast.tally import Tally
from paravent.forecast.workers import Workers, pack
from paravent.language import InvalidInputError, Language, Text, percent
from paravent.table.errors import ConflictError
from paravent.table.sight import Sight
from paravent.web.dialogs.draft import Contents
from paravent.web.dialogs.fighting import ListDraft
from paravent.web.dialogs.forecasting import SEED
from paravent.web.http.access import AsGm
from paravent.web.http.guards import GuardedRoute
from paravent.web.rendering import page
from paravent.web.words import t

router = APIRouter(route_class=GuardedRoute, include_in_schema=False)

_BATCH = 50
"""Small, so that little is played for nothing when the table moves on."""
_MOST_KEPT = 300
_STEP = 5


class Subject(ListDraft):
    """The fight under way or, outside one, the party as it is now, with the foes listed."""

    def draw(self, request: Request, sight: Sight) -> Contents:
        draft = self.opened(sight)
        party, _ = sight.gm.usual_sides()
        try:
            lineup = draft.lineup(sight, sight.gm.prospect([party, []]))
            matchup = Matchup.in_progress(sight.table.game, lineup.world)
        except (InvalidInputError, ConflictError):
            return {"matchup": None, "is_unbarred": False}
        unbarred = once_unbarred(matchup)
        return {"matchup": unbarred or matchup, "is_unbarred": unbarred is not None}


@dataclass(frozen=True)
class Trial:
    batches: list[Future[Tally]]
    is_unbarred: bool

    def rating(self) -> Rating | None:
        if not self.batches or any(batch.cancelled() or batch.exception() for batch in self.batches):
            return None
        return Rating.of(sum((batch.result() for batch in self.batches), Tally()))


@dataclass(frozen=True)
class Trials:
    """Those of one table, for as long as it stays as it is."""

    version: object
    by_subject: dict[str, Trial] = field(default_factory=dict)

    def cancel(self) -> None:
        for trial in self.by_subject.values():
            for batch in trial.batches:
                batch.cancel()


@router.post("/tables/{table_id}/danger")
async def danger(request: Request, sight: AsGm, subject: Subject) -> Response:
    """Answers at once, and with 202 while the fights are being played."""
    trial = _trial(request, sight, subject)
    if not all(batch.done() for batch in trial.batches):
        return Response(status_code=202)
    roughly = partial(_roughly, language=sight.language)
    return page(request, "gm/rating.html", trial=trial, fights=FIGHTS, roughly=roughly)


def _trial(request: Request, sight: Sight, subject: Subject) -> Trial:
    by_table: dict[str, Trials] = request.app.state.trials
    trials = by_table.setdefault(sight.table.id, Trials(sight.gm.version))
    if trials.version != sight.gm.version or len(trials.by_subject) > _MOST_KEPT:
        trials.cancel()
        trials = by_table[sight.table.id] = Trials(sight.gm.version)
    question = subject.model_dump_json(exclude_unset=True)
    if question not in trials.by_subject:
        drawn, workers = subject.draw(request, sight), request.app.state.forecasts.workers
        batches = _played(workers, drawn["matchup"]) if drawn["matchup"] else []
        trials.by_subject[question] = Trial(batches, drawn["is_unbarred"])
    return trials.by_subject[question]


def _played(workers: Workers, matchup: Matchup) -> list[Future[Tally]]:
    packed = pack(matchup)
    try:
        return [workers.sample(packed, SEED, range(x, x + _BATCH)) for x in range(0, FIGHTS, _BATCH)]
    except BrokenExecutor:
        workers.close()
        return []


def _roughly(chance: float, language: Language) -> Text:
    """So few fights prove nothing impossible, nor certain."""
    points = min(max(_STEP * round(100 * chance / _STEP), _STEP), 100 - _STEP)
    sign = "under" if 100 * chance < _STEP / 2 else "over" if 100 * chance > 100 - _STEP / 2 else "about"
    return t(f"roughly-{sign}", chance=percent(Fraction(points, 100), language))
