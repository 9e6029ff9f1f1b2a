"""The GM's forecasts. They are the GM's alone, since they run on every secret."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from typing import Annotated, Literal

from fastapi import Request
from pydantic import Field

from paravent.engine import Id, Tactics, common
from paravent.engine.fight.headcount import Group
from paravent.engine.world.fighter import FOES, PARTY
from paravent.forecast import advice, balancing, ignoring, running
from paravent.forecast.matchup import MOST_FIGHTERS, Matchup
from paravent.forecast.workers import Workers
from paravent.language import InvalidInputError, Who
from paravent.table.commands.newcomers import MOST_CHARACTERS
from paravent.table.commands.shapes import Reference
from paravent.table.errors import ConflictError
from paravent.table.sight import Sight
from paravent.table.sight.prospect import Prospect
from paravent.web.dialogs.draft import Contents, Draft
from paravent.web.dialogs.fighting import (
    ArrivalDraft,
    FightDraft,
    FoesDraft,
    ListDraft,
    foe_names,
    likely_sides,
)
from paravent.web.dialogs.forecasts_under_way import Forecasts, Sharpening
from paravent.web.words import t

SEED = 1
"""Always the same, so that the same question gets the same answer."""

_BESIDE_THE_QUESTION = ArrivalDraft.model_fields.keys() - {"morale", "place"}

Start = Callable[[Workers], Sharpening]


class ForecastingDraft(Draft):
    tactics: Annotated[list[Tactics], Field(min_length=4, max_length=4)] = Field(
        default_factory=lambda: [Tactics.SENSIBLE] * 4
    )
    party: list[Reference] | None = None
    stopped: bool = False
    attempt: int = 0

    @abstractmethod
    def prepare(self, sight: Sight, contents: Contents) -> Start:
        """Checks the question, and adds to `contents` what the template needs beside the answer."""

    def draw(self, request: Request, sight: Sight) -> Contents:
        contents: Contents = {
            "draft": self.model_copy(update={"stopped": False}),
            "job": None,
            "problem": None,
            "in_progress": sight.world.round is not None,
        }
        try:
            start = self.prepare(sight, contents)
        except (InvalidInputError, ConflictError) as error:
            return contents | {"problem": sight.say(error.text)}
        forecasts: Forecasts = request.app.state.forecasts
        question = self.model_dump_json(exclude={"stopped", "back", *_BESIDE_THE_QUESTION})
        job = forecasts.job(sight.table.id, (sight.gm.version, question), start)
        if self.stopped and job.running:
            job.stop()
        # Whether it runs is read first: a job that has ended has its last word in.
        return contents | {"job": job, "running": job.running, "result": job.latest}

    def prospect(self, sight: Sight, present: Sequence[Id] | None) -> Prospect:
        """`present` names the foes at the table who take part: by default, the likely ones."""
        likely = likely_sides(sight) if self.party is None or present is None else []
        party = dict.fromkeys(likely[PARTY] if self.party is None else self.party)
        foes = dict.fromkeys(id for id in (likely[FOES] if present is None else present) if id not in party)
        sides = [[id for id in side if id in sight.world.characters] for side in (party, foes)]
        return sight.gm.prospect(sides)


class ForecastDraft(ForecastingDraft, ListDraft):
    """Of the fight under way or of the chosen sides, with the `foes` listed."""

    dialog: Literal["forecast"]
    present: list[Reference] | None = None
    back: Annotated[FoesDraft | FightDraft, Field(discriminator="dialog")] | None = None
    """The dialog that this one was opened from."""

    def draw(self, request: Request, sight: Sight) -> Contents:
        return ForecastingDraft.draw(self.opened(sight), request, sight)

    def prepare(self, sight: Sight, contents: Contents) -> Start:
        game = sight.table.game
        prospect = self.prospect(sight, [] if self.foes and self.present is None else self.present)
        contents |= {"sides": prospect.sides, "typed": self.typed(sight), "back": self._back(prospect)}
        groups = self.groups(sight)
        contents["adding"] = groups and {"type": "add_foes", **self.bringing_to(sight, groups)}
        lineup = self.lineup(sight, prospect)
        matchup = contents["matchup"] = Matchup.in_progress(game, lineup.world, self.tactics)
        fighters = matchup.world.fighters
        contents["names"] = {each.id: lineup.names[each.id] for each in fighters}
        contents["ignored"] = ignoring.in_lines(matchup, lineup.names)
        contents["gauges"] = {each.id: game.status_of(matchup.world, each.id).gauges[:1] for each in fighters}
        return lambda workers: running.forecast(matchup, workers, SEED)

    def _back(self, prospect: Prospect) -> Contents | None:
        """With what was changed here."""
        if isinstance(self.back, FoesDraft):
            return self.back.model_dump() | self.model_dump(include={*ListDraft.model_fields})
        return {"dialog": "fight", "sides": prospect.sides} if self.back else None


class BalanceDraft(ForecastingDraft, ArrivalDraft):
    dialog: Literal["balance"]
    model: Reference | None = None
    danger: balancing.Danger = balancing.Danger.DEATH
    percent: int | str | None = 10

    def prepare(self, sight: Sight, contents: Contents) -> Start:
        prospect, model = self.prospect(sight, present=[]), self.model
        contents |= {"sides": prospect.sides, "names": foe_names(sight)}
        if model is None or model not in contents["names"]:
            raise InvalidInputError(t("pick-a-foe"))
        if not isinstance(self.percent, int) or not 0 <= self.percent < 100:
            raise InvalidInputError(t("bad-risk"))

        def against(count: int) -> Matchup:
            world = prospect.with_foes([Group(model, count, morale=self.morale)]).world
            return Matchup.in_progress(prospect.game, world, self.tactics)

        room = MOST_CHARACTERS - len(sight.world.characters)
        most, limit = min(MOST_FIGHTERS + 1 - len(against(1).world.characters), room), self.percent / 100
        contents["ignored"] = ignoring.in_lines(against(1), prospect.with_foes([Group(model, 1)]).names)
        contents["bringing"] = lambda count: self.bringing([Group(model, count)])
        return lambda workers: balancing.balance(against, most, self.danger, limit, workers, SEED)


class AdviceDraft(ForecastingDraft):
    dialog: Literal["advice"]
    character: Reference

    def prepare(self, sight: Sight, contents: Contents) -> Start:
        contents["name"] = sight.name(sight.own_character(self.character).id)
        matchup = contents["matchup"] = Matchup.in_progress(sight.table.game, sight.world, self.tactics)
        if self.character not in matchup.world.characters:
            raise InvalidInputError(common("not-fighting", who=Who(self.character)))
        options = advice.courses(matchup, self.character, sight.world.unseen)
        contents["ignored"] = ignoring.in_lines(
            matchup, {id: sight.name(id) for id in matchup.world.characters}
        )
        contents["name_of"] = sight.say
        return lambda workers: advice.rank(matchup, options, workers, SEED)
