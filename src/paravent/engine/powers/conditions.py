"""Putting a condition on someone, and taking it off."""

from collections.abc import Callable

from paravent.engine.play.play import Play
from paravent.engine.powers.formulas import Numbers, Span, seconds_in, span
from paravent.engine.powers.repertoire import EVERY, Knack, circle_of, lasting, named
from paravent.engine.powers.rows import Condition
from paravent.engine.rule_index import CONDITIONS, LAST_WORD
from paravent.engine.sheets.catalogues import row_named
from paravent.engine.words import t
from paravent.engine.world.clock import duration
from paravent.engine.world.fighter import Fighter
from paravent.engine.world.frozen import Effect, ShownTo
from paravent.engine.world.scene import AnyScene
from paravent.language import InvalidInputError, Signed, Text, fold

MOST_EFFECTS = 20


def timed(scene: AnyScene, effect: Effect, length: int, unit: str, now: int) -> Effect:
    """With a `length` of 0, it lasts until it is ended."""
    seconds = length * seconds_in(unit, scene.round_seconds())
    return effect.changed(
        until=now + seconds if length and (unit != "turns" or scene.round is None) else None,
        turns=length if unit == "turns" else None,
        ends_with_fight=unit in ("turns", "rounds"),
    )


def put_on(play: Play, bearer: Fighter, effect: Effect, now: int) -> None:
    """It replaces its namesake, and keeps its beat: a second dose does not put off the next pang."""
    namesakes = [each for each in bearer.effects if fold(each.label) == fold(effect.label)]
    others = [each for each in bearer.effects if each not in namesakes]
    if len(others) >= MOST_EFFECTS:
        raise InvalidInputError(t("too-many-effects", most=MOST_EFFECTS))
    if namesakes and namesakes[0].condition and effect.condition:
        effect = effect.changed(since=namesakes[0].since, turns_had=namesakes[0].turns_had)
    # A secret command can be revealed later, with its lines. A secret condition stays the GM's.
    play.tell(
        "everyone" if effect.shown_to == play.shown_to else effect.shown_to,
        _rule_of(effect),
        lambda: t("effect-added", who=bearer, effect=describe(bearer.scene, effect, now)),
    )
    bearer.bear((*others, effect))
    bearer.scene.fresh.append(effect)


def as_effect(
    play: Play, bearer: Fighter, row: Condition, numbers: Numbers, shown_to: ShownTo, now: int
) -> Effect:
    """It keeps those of its giver's numbers that it will need, with all that follows from it."""
    kept = {name: numbers[name] for name in bearer.repertoire.numbers_named[row.name] if name in numbers}
    ticks = bool(row.damage or row.healing)
    if ticks and row.every:
        kept[EVERY] = span(row.every).roll(play, bearer, numbers)
    since = now if ticks else 0
    return Effect(
        "", 0, shown_to=circle_of(row, shown_to), condition=row.name, numbers=tuple(kept.items()), since=since
    )


def has_taken_hold(bearer: Fighter, knack: Knack) -> bool:
    """Whether it bears that power's condition, or one that it led to."""
    return bool(bearer.conditions) and any(each.name in knack.course for each in bearer.conditions)


def afflict(
    play: Play,
    bearer: Fighter,
    row: Condition,
    lasts: Span | None,
    numbers: Numbers,
    roller: Fighter,
    shown_to: ShownTo = "everyone",
    now: int | None = None,
) -> None:
    moment: int = bearer.scene.clock if now is None else now

    def take_hold() -> None:
        effect = as_effect(play, bearer, row, numbers, shown_to, moment)
        if lasts is not None:
            effect = timed(bearer.scene, effect, lasts.roll(play, roller, numbers), lasts.unit, moment)
        put_on(play, bearer, effect, moment)

    if row.secret or bearer.is_hidden or shown_to not in ("everyone", play.shown_to):
        play.in_secret(take_hold)
    else:
        take_hold()


def end_effects(play: Play, bearer: Fighter, ends: Callable[[Effect], bool]) -> list[Effect]:
    ended = [each for each in bearer.effects if ends(each)]
    for effect in ended:
        name = named(bearer.rules, effect.condition) if effect.condition else effect.name
        play.confide(effect.shown_to, _rule_of(effect), t("effect-ended", who=bearer, name=name))
    if ended:
        bearer.bear(tuple(effect for effect in bearer.effects if effect not in ended))
    return ended


def run_out(play: Play, bearer: Fighter, ends: Callable[[Effect], bool], now: int) -> None:
    """Unlike one that is lifted, a condition that runs out gives way to the next."""
    for effect in end_effects(play, bearer, ends):
        borne = bearer.repertoire.borne(effect)
        following = row_named(bearer.rules.conditions, borne.row.then) if borne.row.then else None
        if following is not None:
            shown_to = "everyone" if borne.row.secret else effect.shown_to
            afflict(play, bearer, following, lasting("", following), borne.numbers, bearer, shown_to, now)


def end_with_the_fight(play: Play, bearer: Fighter) -> None:
    """So does each that follows and is counted in rounds or turns too. A circle of them is broken."""
    met: set[str] = set()
    while brief := {each.label for each in bearer.effects if each.ends_with_fight} - met:
        met |= brief
        run_out(play, bearer, lambda x: x.ends_with_fight and x.label in brief, bearer.scene.clock)
    end_effects(play, bearer, lambda effect: effect.ends_with_fight)


def _rule_of(effect: Effect) -> str:
    return CONDITIONS if effect.condition else LAST_WORD


def time_left(scene: AnyScene, effect: Effect, now: int) -> Text | tuple[Text, ...] | None:
    if effect.turns and (scene.round is not None or effect.until is None):
        return t("own-turns", count=effect.turns)
    if effect.until is None:
        return None
    rounds = -(-(effect.until - now) // scene.round_seconds())
    in_rounds = scene.round is not None and rounds < 20
    return t("duration-rounds", count=rounds) if in_rounds else duration(effect.until - now)[:2]


def describe(scene: AnyScene, effect: Effect, now: int) -> Text:
    left = time_left(scene, effect, now)
    if effect.condition:
        label = named(scene.rules, effect.condition)
        return t("timed-condition", name=label, left=left) if left else label
    name, value = effect.name, Signed(effect.value)
    return (
        t("timed-effect", name=name, value=value, left=left) if left else t("effect", name=name, value=value)
    )
