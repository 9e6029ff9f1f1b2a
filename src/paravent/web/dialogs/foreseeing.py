"""The GM's forecasts. They are the GM's alone, since they run on every secret."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Annotated, Literal

from fastapi import Request
from pydantic import Field

from paravent.engine import Id, Tactics, common
from paravent.engine.fight import FOES, PARTY
from paravent.engine.headcount import Group, read_groups
from paravent.engine.world import AnyCharacter
from paravent.forecast import advice, balancing, running
from paravent.forecast.matchup import MOST_FIGHTERS, Matchup, require_size
from paravent.forecast.workers import Workers
from paravent.language import InvalidInputError, Who
from paravent.table.commands import Listed, Reference
from paravent.table.fighting import usual_sides
from paravent.table.newcomers import foe_models, models
from paravent.table.sight import Sight
from paravent.table.stage import Stage
from paravent.web.dialogs.draft import Contents, Draft
from paravent.web.forecasting import Forecasts, Sharpening
from paravent.web.words import t

SEED = 1
"""Always the same, so that the same question gets the same answer."""

Start = Callable[[Workers], Sharpening]


class ForeseeingDraft(Draft):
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
        contents: Contents = {"job": None, "problem": None, "party": self.party_ids(sight)}
        try:
            start = self.prepare(sight, contents)
        except InvalidInputError as error:
            return contents | {"problem": sight.say(error.text)}
        forecasts: Forecasts = request.app.state.forecasts
        job = forecasts.job(
            sight.table.id, (sight.table.state, self.model_dump_json(exclude={"stopped"})), start
        )
        if self.stopped and job.running:
            job.stop()
        # Whether it runs is read first: a job that has ended has its last word in.
        contents |= {"job": job, "running": job.running, "result": job.latest}
        return contents | {"draft": self.model_copy(update={"stopped": False})}

    def party_ids(self, sight: Sight) -> list[Id]:
        usual = usual_sides(Stage(sight.table.game, sight.table.state, sight.seat))[PARTY]
        return usual if self.party is None else [id for id in self.party if id in sight.world.characters]

    def against(self, sight: Sight, foes: Sequence[AnyCharacter]) -> Matchup:
        world = sight.world
        party = [world[id] for id in self.party_ids(sight)]
        return Matchup.between(sight.table.game, world.rules, [party, foes], self.tactics, world.clock)


def _cast(sight: Sight, groups: Sequence[Group]) -> dict[str, AnyCharacter]:
    """Foes who are not at the table, by name. Those of a kind share one sheet."""
    require_size(sum(group.count for group in groups))
    game, cast = sight.table.game, dict[str, AnyCharacter]()
    for group in groups:
        model = models(game, sight.table.state)[group.model]
        name = sight.say(game.messages.term(model["name"]))
        first = game.character("", model["sheet"], model.get("vitals"))
        for _ in range(group.count):
            cast[f"{name} {len(cast) + 1}"] = replace(first, id=f"foe-{len(cast)}")
    return cast


class ForecastDraft(ForeseeingDraft):
    """Of the `foes` listed; without them, of the fight under way or of the foes at the table."""

    dialog: Literal["forecast"]
    foes: Listed | None = None
    present: list[Reference] | None = None

    def prepare(self, sight: Sight, contents: Contents) -> Start:
        game, state, world = sight.table.game, sight.table.state, sight.world
        names = {id: sight.name(id) for id in world.characters}
        contents["in_progress"] = world.round is not None and not self.foes
        if self.foes:
            cast = _cast(sight, read_groups(game, models(game, state), self.foes))
            names |= {foe.id: name for name, foe in cast.items()}
            matchup = self.against(sight, list(cast.values()))
        elif world.round is not None:
            matchup = Matchup.in_progress(game, world, self.tactics)
        else:
            present = self.present or usual_sides(Stage(game, state, sight.seat))[FOES]
            foes = [world[id] for id in present if id in world.characters and id not in contents["party"]]
            matchup = self.against(sight, foes)
        contents |= {"matchup": matchup, "names": names}
        contents["gauges"] = {
            each.id: game.status(matchup.world, each).gauges[:1] for each in matchup.world.fighters
        }
        return lambda workers: running.forecast(matchup, workers, SEED)


class BalanceDraft(ForeseeingDraft):
    dialog: Literal["balance"]
    model: Reference | None = None
    danger: balancing.Danger = balancing.Danger.DEATH
    percent: int | str | None = 10

    def prepare(self, sight: Sight, contents: Contents) -> Start:
        game = sight.table.game
        known = foe_models(game, sight.table.state)
        contents["names"] = {id: sight.say(game.messages.term(model["name"])) for id, model in known.items()}
        if self.model is None or self.model not in known:
            raise InvalidInputError(t("pick-a-foe"))
        if not isinstance(self.percent, int) or not 0 <= self.percent < 100:
            raise InvalidInputError(t("bad-risk"))
        most, limit = max(MOST_FIGHTERS - len(contents["party"]), 1), self.percent / 100
        foes, world = list(_cast(sight, [Group(self.model, most)]).values()), sight.world
        party = self.against(sight, foes[:1]).world.fighters[:-1]

        def against(count: int) -> Matchup:
            return Matchup.between(game, world.rules, [party, foes[:count]], self.tactics, world.clock)

        return lambda workers: balancing.balance(against, most, self.danger, limit, workers, SEED)


class AdviceDraft(ForeseeingDraft):
    dialog: Literal["advice"]
    character: Reference

    def prepare(self, sight: Sight, contents: Contents) -> Start:
        contents["name"] = sight.name(sight.own_character(self.character).id)
        matchup = contents["matchup"] = Matchup.in_progress(sight.table.game, sight.world, self.tactics)
        if self.character not in matchup.world.characters:
            raise InvalidInputError(common("not-fighting", who=Who(self.character)))
        options = advice.courses(matchup, self.character)
        contents["name_of"] = sight.say
        return lambda workers: advice.rank(matchup, options, workers, SEED)
