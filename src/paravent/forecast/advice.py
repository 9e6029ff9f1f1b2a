"""What should I do? Each thing that a fighter could do now, played out to the end of the fight."""

from collections.abc import Generator, Iterator
from contextlib import closing
from dataclasses import dataclass, replace

from paravent.engine import Flag, Game, Id, IllegalError, Offer, Pick, Values, common, usual_foe
from paravent.engine.actions.forms import read_form
from paravent.engine.play.sampled import SampledPlay
from paravent.engine.powers.action import POWER, likely_targets
from paravent.engine.powers.reach import allies_around, foes_around, is_kind
from paravent.engine.powers.tactics import best_targets
from paravent.engine.world.fighter import Fighter
from paravent.engine.world.scene import AnyScene
from paravent.forecast.estimate import Estimate
from paravent.forecast.matchup import Matchup, Move
from paravent.forecast.running import compare
from paravent.forecast.words import t
from paravent.forecast.workers import Workers
from paravent.language import InvalidInputError, Text

MOST_OPTIONS = 12
FIGHTS_AN_OPTION = 2500
_CHOSEN = ("target", "weapon")
"""The picks that are a fighter's to make. Others, such as the range, are circumstances."""


@dataclass(frozen=True)
class Course:
    label: Text
    detail: Text | None
    move: Move
    given: Values
    """What a command needs to make that move."""


@dataclass(frozen=True)
class Ranking:
    side: int
    options: list[tuple[Course, Estimate]]
    """The best first."""
    progress: float


def courses(matchup: Matchup, actor_id: Id, unseen: frozenset[Id] = frozenset()) -> list[Course]:
    """The legal ones, each once. None aims at the `unseen`, though they take part in what follows."""
    game, world = matchup.game, replace(matchup.world, unseen=unseen)
    trial = SampledPlay(game.messages, matchup.tactics, seed=0)
    found: list[Course] = []
    scene = game.reading(world)
    for offer in _offers(game, scene, scene[actor_id]):
        try:
            form = game.actions[offer.action].form(scene, scene[actor_id], offer.values)
            move = Move(actor_id, offer.action, read_form(form, offer.values))
            replace(matchup, opening=move).open(trial, game.thaw(matchup.world))
        except (IllegalError, InvalidInputError):
            continue
        if all(move != course.move for course in found):
            found.append(Course(offer.label, offer.detail, move, offer.values))
    if not found:
        raise InvalidInputError(t("nothing-to-choose"))
    return found[:MOST_OPTIONS]


def _offers(game: Game, scene: AnyScene, actor: Fighter) -> Iterator[Offer]:
    """The one-tap moves, then each plain choice that a move's form adds, such as another target."""
    offers = [each for each in game.moves(scene, actor) if not game.actions[each.action].gm_only]
    powers = [offer for offer in offers if offer.action == POWER]
    offers = [offer for offer in offers if offer.action != POWER]
    aims = [list(_aims(scene, actor, offer)) for offer in powers]
    plain = [offer for offer in offers if not offer.opens_form]
    # The usual attack keeps its place among the few that are tried, however many powers there are.
    yield from (*plain[:2], *(aim for each in aims for aim in each[:1]), *plain[2:])
    for offer in (offer for offer in offers if offer.opens_form):
        action = game.actions[offer.action]
        for field in (x for x in action.form(scene, actor, offer.values) if not x.advanced):
            options = field.options if isinstance(field, Pick) and field.name in _CHOSEN else ()
            choices = [(option.value, option.label) for option in options if not option.group]
            for value, label in [(True, field.label)] if isinstance(field, Flag) else choices:
                detail = common("verbatim", words=label)
                yield Offer(action.id, action.label, {**offer.values, field.name: value}, detail)
    yield from (aim for each in aims for aim in each[1:])


def _aims(scene: AnyScene, actor: Fighter, offer: Offer) -> Iterator[Offer]:
    """A power on its likeliest targets, then on each other one if it takes a single target."""
    knack = actor.repertoire.power(str(offer.values["power"]))
    if knack is None or knack.is_reminder:
        return
    likeliest = best_targets(actor, knack, usual_foe(scene, actor))[1] or likely_targets(actor, knack)
    near = allies_around(actor) if is_kind(knack) else foes_around(actor)
    others = [[each] for each in near] if knack.reach in ("one", 1) else []
    for targets in filter(None, (likeliest, *others)):
        detail = common("verbatim", words=tuple(each.who for each in targets))
        yield Offer(POWER, offer.label, {**offer.values, "targets": [each.id for each in targets]}, detail)


def rank(
    matchup: Matchup, options: list[Course], workers: Workers, seed: int
) -> Generator[Ranking, None, None]:
    side = matchup.world[options[0].move.actor].stance.side
    matchups = [replace(matchup, opening=course.move) for course in options]
    with closing(compare(matchups, workers, seed, FIGHTS_AN_OPTION)) as sharpening:
        for estimates in sharpening:
            pairs = sorted(zip(options, estimates, strict=True), key=lambda pair: -pair[1].win(side).value)
            yield Ranking(side, pairs, estimates[0].progress)
