"""Runs a deed's rule on its tape, as far as it goes."""

from collections.abc import Mapping
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, replace

from paravent.dice import RandomDice
from paravent.engine import Id
from paravent.engine.play.live import Hands, LatePlay, LivePlay, Paused, Results
from paravent.engine.world.frozen import ShownTo, World
from paravent.language import ParaventError
from paravent.table.commands.context import Context
from paravent.table.commands.rolling import RequestCommand
from paravent.table.commands.shapes import Visibility
from paravent.table.errors import ConflictError
from paravent.table.records import Deed
from paravent.table.running import history
from paravent.table.running.standpoint import Script, Standpoint
from paravent.table.seats import GM, PARTY_ONLY, DiceHabit
from paravent.table.state import State
from paravent.table.table import Table
from paravent.table.words import t

RealDice = Mapping[Id | None, DiceHabit]
"""How the characters that a command speaks for roll, whatever their habit."""

_CIRCLES: dict[Visibility, ShownTo] = {Visibility.GM: "gm", Visibility.PRIVATE: "bearer"}


@dataclass(frozen=True)
class Run:
    deed: Deed
    start: State
    script: Script
    play: LivePlay
    world: World | None
    """`None` when the rule paused."""
    paid: World | None = None
    """The world as the rule had left it by its first roll, if it rolled."""
    lines_before_rolling: int = 0


def run(context: Context, deed: Deed, real_dice: RealDice | None = None, *, entered: bool = False) -> Run:
    """On the table as it is or, for an amendment, as it was."""
    table = context.table
    start = history.state_before(table, deed.replaces[0]) if deed.replaces else table.state
    deed = replace(deed, tape=deepcopy(deed.tape))
    script = _script(table, deed, start)
    hands = _hands(context, deed, script, real_dice or {}, entered)
    return _played(table, deed, start, script, _live_play(table, deed, hands, _settled(table, deed)))


def rehearse(table: Table, deed: Deed, state: State, settled: Results | None = None) -> Run:
    """On any state, and only as far as the tape goes: no die falls, and nothing is kept."""
    deed = replace(deed, tape=deepcopy(deed.tape))
    hands = Hands(RandomDice(), rolls_real_dice=lambda who: True)
    play = _live_play(table, deed, hands, _settled(table, deed) if settled is None else settled)
    return _played(table, deed, state, _script(table, deed, state), play)


def run_late(context: Context, deed: Deed) -> Run:
    """A held deed's results stand as they were rolled, and its rule draws their consequences today."""
    table, as_rolled = context.table, run(context, deed)
    if not all(id in table.state.world.characters for id in _named_by(as_rolled)):
        raise ConflictError(t("too-late"))
    hands = _hands(context, deed, as_rolled.script, {}, entered=False)
    play = LatePlay(table.game.messages, as_rolled.deed.tape, hands, settled=as_rolled.play.results)
    scene = table.game.thaw(table.state.world)

    def refund() -> None:
        scene.load(table.state.world)
        play.lines[:] = as_rolled.play.lines[: as_rolled.lines_before_rolling]

    play.once_paid = refund if deed.prepaid and as_rolled.paid else None
    with suppress(Paused):
        as_rolled.script.rule(play, scene)
        return Run(as_rolled.deed, table.state, as_rolled.script, play, scene.frozen())
    raise ConflictError(t("too-late"))


def _named_by(finished: Run) -> set[Id]:
    return {*finished.script.actors, *(id for line in finished.play.lines for id in line.about)}


def _played(table: Table, deed: Deed, start: State, script: Script, play: LivePlay) -> Run:
    scene, finished = table.game.thaw(start.world), Run(deed, start, script, play, None)

    def note_costs() -> None:
        nonlocal finished
        finished = replace(finished, paid=scene.frozen(), lines_before_rolling=len(play.lines))

    play.once_paid = note_costs
    try:
        script.rule(play, scene)
    except Paused:
        play.withholding.pause(start.world.watched)
        return finished
    return replace(finished, world=scene.frozen())


def _live_play(table: Table, deed: Deed, hands: Hands, settled: Results) -> LivePlay:
    command = deed.command
    shown_to = _CIRCLES.get(command.visibility, "everyone")
    return LivePlay(
        table.game.messages, deed.tape, hands, override=command.override, settled=settled, shown_to=shown_to
    )


def _script(table: Table, deed: Deed, state: State) -> Script:
    seat = table.seats[deed.seat]
    # The seat as it was when it gave the command, though it may have changed character since.
    author = seat if seat.is_gm else replace(seat, character=getattr(deed.command, "character", None))
    standpoint = Standpoint(table.game, state, author)
    if deed.in_group and isinstance(deed.command, RequestCommand):
        return deed.command.group_script(standpoint)
    return deed.command.script(standpoint)


def _settled(table: Table, deed: Deed) -> Results:
    """The rolls that were shown before the table changed, each read on the table as it then was."""
    settled: Results = {}
    for entry_id in dict.fromkeys(deed.tape.settled_before.values()):
        with suppress(ParaventError):
            then = rehearse(table, deed, history.state_before(table, entry_id), settled)
            keys = (key for key, before in deed.tape.settled_before.items() if before == entry_id)
            faces = then.deed.tape.faces
            settled |= {
                key: then.play.results[key]
                for key in keys
                if key in then.play.results and faces.get(key) == deed.tape.faces.get(key)
            }
    return settled


def has_real_dice(state: State, who: Id | None, habit: DiceHabit) -> bool:
    if habit != PARTY_ONLY:
        return bool(habit)
    profile = state.profiles.get(who or "")
    return profile is not None and profile.role == "player"


def _hands(context: Context, deed: Deed, script: Script, real_dice: RealDice, entered: bool) -> Hands:
    table, visibility = context.table, deed.command.visibility
    in_secret = visibility in (Visibility.BLIND, Visibility.GM)

    def plays_itself(who: Id | None) -> bool:
        profile = table.state.profiles.get(who) if who else None
        if profile is None or table.holder(who):
            return False
        if deed.unattended and profile.role == "foe":
            return True
        # Players would see a round wait for someone whom they do not know of.
        return profile.automatic or (profile.hidden and not script.actors)

    def rolls_real_dice(who: Id | None) -> bool:
        if visibility is Visibility.BLIND:
            return False
        if who in real_dice:
            habit = real_dice[who]
        elif deed.unattended and deed.command.real_dice is not None and not table.holder(who):
            habit = deed.command.real_dice
        elif plays_itself(who):
            return False
        elif deed.command.real_dice == PARTY_ONLY:
            habit = PARTY_ONLY
        else:
            habit = ((None if in_secret else table.holder(who)) or table.seats[GM]).real_dice
        # A player who was asked for dice would know of the roll.
        return not (in_secret and habit == PARTY_ONLY) and has_real_dice(table.state, who, habit)

    is_blind = visibility is Visibility.BLIND
    return Hands(context.dice, rolls_real_dice, lambda who: in_secret or plays_itself(who), entered, is_blind)
