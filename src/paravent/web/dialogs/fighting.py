"""The GM's dialogs around a fight: who is in it, more foes, and the time that heals."""

from typing import Annotated, Literal

from fastapi import Request
from pydantic import Field

from paravent.engine import IllegalError
from paravent.engine.clock import UNITS, duration, moment
from paravent.engine.headcount import Group, read_groups
from paravent.language import InvalidInputError
from paravent.language.catalogue import write
from paravent.table.commands import LONGEST_WAIT, Listed, Reference
from paravent.table.encounters import describe
from paravent.table.fighting import usual_sides
from paravent.table.newcomers import foe_models, models
from paravent.table.sight import Sight
from paravent.table.sight.convalescence import prognoses
from paravent.table.stage import Stage
from paravent.web.dialogs.draft import Contents, Draft
from paravent.web.words import t

USUAL_WAITS = (
    (10, "minutes"),
    (1, "hours"),
    (8, "hours"),
    (1, "days"),
    (3, "days"),
    (1, "weeks"),
    (3, "weeks"),
)


class FightDraft(Draft):
    dialog: Literal["fight"]
    sides: Annotated[list[list[Reference]], Field(min_length=2, max_length=2)] | None = None

    def draw(self, request: Request, sight: Sight) -> Contents:
        sides = self.sides or usual_sides(Stage(sight.table.game, sight.table.state, sight.seat))
        return {
            "draft": self.model_copy(update={"sides": sides}),
            "command": {"type": "start_fight", "sides": sides},
        }


class FoesDraft(Draft):
    dialog: Literal["foes"]
    foes: Listed | None = None
    hidden: bool = False
    numbers_hidden: bool = False
    automatic: bool = True
    alias: str | None = None
    name: str | None = None

    def draw(self, request: Request, sight: Sight) -> Contents:
        game, state = sight.table.game, sight.table.state
        names = {
            id: sight.say(game.messages.term(model["name"])) for id, model in foe_models(game, state).items()
        }
        groups: tuple[Group, ...] = ()
        problem = None
        try:
            groups = read_groups(game, models(game, state), self.foes) if self.foes else ()
        except InvalidInputError as error:
            problem = sight.say(error.text)
        counts: dict[str, int] = {}
        for group in groups:
            counts[group.model] = counts.get(group.model, 0) + group.count

        def with_one_more(model: str) -> str:
            more = counts | {model: counts.get(model, 0) + 1}
            return ", ".join(f"{count} {names.get(id, id)}" for id, count in more.items())

        return {
            "names": names,
            "counts": counts,
            "with_one_more": with_one_more,
            "understood": write(describe(game, state, groups), sight.language),
            "problem": problem,
            "command": {"type": "add_foes", **self.model_dump(exclude={"dialog", "name"})},
        }


class TimeDraft(Draft):
    dialog: Literal["time"]
    amount: int | str | None = 1
    unit: Literal["minutes", "hours", "days", "weeks"] = "days"
    resting: bool = True

    def draw(self, request: Request, sight: Sight) -> Contents:
        seconds = self.amount * UNITS[self.unit] if isinstance(self.amount, int) else 0
        contents: Contents = {
            "waits": [(amount, unit, duration(amount * UNITS[unit])) for amount, unit in USUAL_WAITS],
            "command": {"type": "pass_time", "seconds": seconds, "resting": self.resting},
        }
        if not 0 < seconds <= LONGEST_WAIT:
            return contents | {"problem": sight.say(t("bad-duration"))}
        try:
            foreseen = prognoses(sight, seconds, self.resting)
        except IllegalError as error:
            return contents | {"problem": sight.say(error.text)}
        return contents | {
            "problem": None,
            "prognoses": foreseen,
            "then": moment(sight.world.clock + seconds),
        }
