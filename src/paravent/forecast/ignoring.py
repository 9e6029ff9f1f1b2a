"""What a forecast cannot play, and so leaves out of its chances."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from paravent.engine import Condition, Empowered, Fighter, Id, common
from paravent.engine.powers.repertoire import Knack, lasting, named, stages
from paravent.engine.powers.trials import trial
from paravent.forecast.matchup import Matchup
from paravent.forecast.words import t
from paravent.language import Text


@dataclass(frozen=True)
class Ignored:
    fighter: Id
    what: Text


def ignored(matchup: Matchup) -> list[Ignored]:
    scene = matchup.game.reading(matchup.world)
    return [Ignored(each.id, what) for each in scene.everyone for what in _left_out(each)]


def in_lines(matchup: Matchup, names: Mapping[Id, str | Text]) -> list[Text]:
    """Ten foes of a kind take one line."""
    groups: dict[Text, list[str | Text]] = {}
    for each in ignored(matchup):
        groups.setdefault(each.what, []).append(names[each.fighter])
    return [t("ignored-by", fighters=tuple(group), what=what) for what, group in groups.items()]


def _left_out(fighter: Fighter) -> Iterator[Text]:
    for knack in fighter.repertoire.powers:
        if cause := _cause(fighter, knack):
            yield t(cause, name=knack.label)
    for effect in fighter.effects:
        borne = fighter.repertoire.borne(effect)
        if effect.condition and _is_only_text(borne.row):
            yield t("ignored-text", name=borne.label)
        elif effect.condition and _hurts_afterwards(fighter, borne.row, effect.ends_with_fight):
            yield t("ignored-borne", name=borne.label)
    if isinstance(fighter.sheet, Empowered):
        unlisted = (x for x in fighter.sheet.ranked_powers(fighter.rules) if not fighter.repertoire.power(x))
        yield from (t("ignored-unlisted", name=named(fighter.rules, name)) for name in unlisted)
        yield from (common("verbatim", words=note) for note in fighter.sheet.unplayed())


def _cause(user: Fighter, knack: Knack) -> str | None:
    row, condition = knack.row, knack.condition
    has_numbers = bool(row.damage or row.healing or row.drains or row.ends)
    if not has_numbers and (condition is None or _is_only_text(condition)):
        return "ignored-text"
    if knack.check is not None and trial(user, knack.check).problem:
        return "ignored-check"
    if knack.resist is not None and any(trial(x, knack.resist).problem for x in user.scene.foes_of(user)):
        return "ignored-resistance"
    is_brief = knack.lasts is not None and knack.lasts.unit in ("rounds", "turns")
    if condition is not None and _hurts_afterwards(user, condition, is_brief):
        return "ignored-afterwards"
    return None


def _is_only_text(row: Condition) -> bool:
    modifiers = row.checks, row.attacks, row.attacked, row.protection, row.extra_attacks
    return not any((*modifiers, row.immune, row.prevents, row.damage, row.healing, row.then))


def _hurts_afterwards(fighter: Fighter, first: Condition, is_brief: bool) -> bool:
    """Whether it, or what follows from it, still deals damage once the fight is over."""
    following = stages(fighter.rules, first)[1:]
    spans = (lasting("", each) for each in following if each.damage)
    return (bool(first.damage) and not is_brief) or any(
        span is None or span.unit not in ("rounds", "turns") for span in spans
    )
