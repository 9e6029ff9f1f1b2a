"""Says a condition or a power back in plain sentences."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, Protocol, runtime_checkable

from paravent.engine.actions.forms import Field, Flag, Number, Pick, Picks, Values, is_blank
from paravent.engine.powers.formulas import DAMAGE, MARGIN, SCORE, number_key, span
from paravent.engine.powers.repertoire import WOUNDS, gauge_label, gauge_named, named
from paravent.engine.powers.rows import COMMON_TAGS, Amount, Backlash, Condition, Power, Powered, tag_key
from paravent.engine.sheets.catalogues import row_named
from paravent.engine.words import t
from paravent.engine.world.frozen import World
from paravent.language import ParaventError, Signed, Text, fold

_NAME = re.compile(r"@(\w+)")
_BARE_NAME = re.compile(r"(?<!\()@|@\w++(?!\))")
_AND = re.compile(r" (?:et|and) ")
_HALF = re.compile(r"@(damage|degats) ?/ ?2")
_LAST_WORD = re.compile(r"(?<![@_a-z])[a-z]+$")
"""A game's own way of writing damage may end with its gauge, as in `[B]PS`."""
_WHOLE_NUMBER = re.compile(r"[+−-]?[0-9]{1,9}")


@runtime_checkable
class Wordy(Protocol):
    """A game's own kind of row, with more fields to speak of."""

    def more_sentences(self, rules: Any) -> Iterable[Text]: ...


@runtime_checkable
class Spoken(Protocol):
    """A game's own way of writing damage, which is no count of points."""

    def in_words(self, said: Callable[[str], object]) -> Text:
        """What its victim suffers. `said` words a formula."""


def sentence_of(game: Any, rules: Powered, row: Condition | Power, secrets: bool = True) -> Text:
    """All but its name and its text. Without `secrets`, it keeps quiet about secret conditions."""
    return _Speaker(game, rules, secrets).whole(row)


def account_of(game: Any, rules: Powered, power: Power, secrets: bool = True) -> Text:
    """Its sentence, and then what each condition that it gives does."""
    speaker = _Speaker(game, rules, secrets)
    names = dict.fromkeys((power.condition, (power.on_failure or Backlash()).condition))
    given = (row_named(rules.conditions, name) for name in names)
    glosses = (
        t("say-gloss", name=named(rules, each.name), sentence=speaker.whole(each, is_gloss=True))
        for each in given
        if each and (secrets or not each.secret)
    )
    return _joined("say-next", [speaker.whole(power), *glosses])


def check_in_words(game: Any, rules: Powered, values: Values) -> Text:
    return _Speaker(game, rules, secrets=True).check(values)


def number_label(rules: Powered, name: str) -> Text:
    """What `@name` stands for. A game words a score with `score-name-KEY`, `field-KEY` or its glossary."""
    from paravent.language.catalogue import exists

    key, words = number_key(name), rules.messages()
    if key in (MARGIN, SCORE, DAMAGE):
        return t(f"say-number-{key}")
    listed = next((each for each in rules.score_names() if number_key(each) == key), name)
    own = filter(exists, (words(f"score-name-{key}"), words(f"field-{key}")))
    return next(own, words.term(listed[:1].upper() + listed[1:]))


def tag_label(tag: str) -> Text:
    return t(f"say-tag-{tag_key(tag)}") if tag_key(tag) in COMMON_TAGS.values() else t("verbatim", words=tag)


def _joined(message: str, parts: Sequence[Any]) -> Text:
    """By halves, since a log cannot hold a text that is nested too deep."""
    if half := len(parts) // 2:
        return t(message, first=_joined(message, parts[:half]), second=_joined(message, parts[half:]))
    return parts[0] if isinstance(parts[0], Text) else t("verbatim", words=parts[0])


def _listed(parts: Sequence[Any], last: str = "say-and") -> Text:
    """Like `a, b and c`."""
    return _joined(last, [tuple(parts[:-1]), parts[-1]] if len(parts) > 1 else parts)


def _whole_number(amount: Amount) -> int | None:
    text = str(amount).strip()
    return int(text.replace("−", "-")) if _WHOLE_NUMBER.fullmatch(text) else None


class _Speaker:
    def __init__(self, game: Any, rules: Powered, secrets: bool) -> None:
        self._game, self._rules, self._secrets = game, rules, secrets

    def whole(self, row: Condition | Power, is_gloss: bool = False) -> Text:
        """A gloss follows a colon and a power's sentence, which has already said how long it lasts."""
        sentences = self._power(row) if isinstance(row, Power) else self._condition(row, is_gloss)
        more = row.more_sentences(self._rules) if isinstance(row, Wordy) else ()
        return _joined("say-next", [*sentences, *more])

    def _condition(self, row: Condition, is_gloss: bool) -> Iterator[Text]:
        burdens, case = list(self._burdens(row)), ".glossed" if is_gloss else ""
        yield t(f"say-bearer{case}", burdens=_listed(burdens)) if burdens else t(f"say-mere-mark{case}")
        following = self._condition_name(row.then)
        if row.lasts and not is_gloss:
            message = "say-lasts-then" if following else "say-lasts"
            yield t(message, length=self._length(row.lasts), name=following or "")
        elif following:
            yield t("say-then", name=following)
        if row.secret:
            yield t("say-secret")

    def _burdens(self, row: Condition) -> Iterator[Text]:
        if row.prevents:
            yield t("say-prevents", doings=_listed([t(f"say-{each}") for each in row.prevents], "say-nor"))
        if row.checks:
            yield t("say-checks", amount=self._modifier(row.checks))
        if row.attacks:
            yield t("say-attacks", amount=self._modifier(row.attacks))
        if row.extra_attacks:
            yield t("say-extra-attacks", amount=self._amount(row.extra_attacks))
        if row.damage or row.healing:
            changes = _listed(list(self._changes(row.damage, row.healing, row.gauge)))
            yield t("say-next", first=changes, second=self._beat(row.every or "rounds"))
        if wards := list(self._wards(row)):
            yield self._limited(_listed(wards), row)

    def _wards(self, row: Condition) -> Iterator[Text]:
        if row.attacked:
            yield t("say-attacked", amount=self._modifier(row.attacked))
        if (points := _whole_number(row.protection)) and points < 0:
            yield t("say-exposure", points=self._points(-points))
        elif row.protection:
            yield t("say-protection", points=self._points(row.protection))
        if row.immune:
            yield t("say-immune")

    def _limited(self, wards: Text, row: Condition) -> Text:
        for message, tags in (("say-only", row.only), ("say-unless", row.unless)):
            if tags:
                wards = t(message, wards=wards, tags=self._tags(tags, "say-or"))
        return wards

    def _power(self, row: Power) -> Iterator[Text]:
        when, whom = self._own(f"say-trigger-{row.trigger}"), _whom(row)
        if row.check is not None:
            when = t("say-on-success", when=when, check=self.check(row.check))
        effects = list(self._effects(row))
        if not effects:
            yield t(_without_effects(row), when=when)
        else:
            subject = t(f"say-whom-{whom}", most=row.targets)
            outcome = t("say-outcome", when=when, whom=subject, effects=_listed(effects))
            if row.resist is None or row.resisted:
                yield t("say-stop", clause=outcome)
            else:
                yield t("say-unless-resisted", outcome=outcome, resists=self._resistance(row))
        if row.resist is not None and row.resisted:
            is_half = _HALF.fullmatch(fold(str(row.resisted)))
            points = t("say-half") if is_half else self._points(row.resisted)
            rest = "yes" if len(effects) > 1 else "no"
            yield t("say-lessened", resists=self._resistance(row), points=points, rest=rest)
        yield from self._small_print(row, has_effects=bool(effects))

    def _effects(self, row: Power) -> Iterator[Text]:
        yield from self._changes(row.damage, row.healing, row.gauge, row.pierces)
        if ended := self._condition_name(row.ends):
            yield t("say-ends", name=ended)
        if row.trigger != "always":
            yield from self._affliction(row.condition, row.lasts)
        elif name := self._condition_name(row.condition):
            yield t("say-has", name=name)

    def _small_print(self, row: Power, has_effects: bool) -> Iterator[Text]:
        if row.drains and has_effects:
            yield t("say-drains")
        if row.tags:
            yield t("say-tags", tags=self._tags(row.tags))
        if (backlash := row.on_failure) and row.check is not None:
            harms = self._changes(backlash.damage, "", backlash.gauge)
            if effects := [*harms, *self._affliction(backlash.condition, backlash.lasts)]:
                yield t("say-on-failure", effects=_listed(effects))
        if cost := [(gauge, points) for gauge, points in row.cost.items() if points]:
            prices = [t("power-price", points=points, gauge=self._gauge(gauge)) for gauge, points in cost]
            yield t("say-cost", prices=_listed(prices))
        if row.uses:
            yield t(f"say-uses-{row.per}", count=row.uses)

    def _resistance(self, row: Power) -> Text:
        message = "say-succeeds" if row.check is None else "say-wins"
        subject = "target" if _whom(row) in ("target", "several") else "other"
        return t(message, subject=subject, check=self.check(row.resist or {}))

    def _changes(self, damage: Amount, healing: Amount, gauge: str, pierces: bool = False) -> Iterator[Text]:
        if damage:
            hurts = self._own_damage(damage) or self._change("say-damage", damage, gauge)
            yield t("say-pierces", damage=hurts) if pierces else hurts
        if healing:
            yield self._change("say-healing", healing, gauge)

    def _own_damage(self, amount: Amount) -> Text | None:
        try:
            written = self._rules.damage(str(amount))
        except ParaventError:
            return None
        return written.in_words(self._amount) if isinstance(written, Spoken) else None

    def _change(self, message: str, amount: Amount, gauge: str) -> Text:
        if _LAST_WORD.findall(fold(str(amount))) in ([each] for each in self._rules.gauges()):
            losses = [self._amount(each) for each in _AND.split(str(amount))]
            return t(f"{message}-as-written", amount=_listed(losses))
        if gauge and gauge_named(self._rules, gauge) != WOUNDS:
            message += "-gauge"
        if measure := self._measure(str(amount)):
            return t(f"{message}.as-many", name=measure, gauge=self._gauge(gauge))
        return t(message, amount=self._amount(amount), points=self._points(amount), gauge=self._gauge(gauge))

    def _measure(self, amount: str) -> Text | None:
        """For a formula that is one name and nothing else."""
        if not (lone := _NAME.fullmatch(amount.strip())):
            return None
        key = number_key(lone[1])
        measure = key if key in (MARGIN, SCORE, DAMAGE) else "other"
        return t("say-measure", measure=measure, name=number_label(self._rules, key))

    def _points(self, amount: Amount) -> Text:
        return t("say-points", amount=self._amount(amount))

    def _affliction(self, condition: str, lasts: str) -> Iterator[Text]:
        if name := self._condition_name(condition):
            row = row_named(self._rules.conditions, condition)
            lasts = lasts or (row.lasts if row else "")
            yield (
                t("say-gets-for", name=name, length=self._length(lasts))
                if lasts
                else t("say-gets", name=name)
            )

    def _condition_name(self, name: str) -> Text | None:
        row = row_named(self._rules.conditions, name)
        if not name or (row and row.secret and not self._secrets):
            return None
        return named(self._rules, row.name if row else name)

    def _own(self, message: str, **values: object) -> Text:
        """A game may have its own word for a round."""
        words: Text = self._game.own_or_common(message, **values)
        return words

    def _gauge(self, name: str) -> Text:
        return gauge_label(self._rules, fold(name))

    def _tags(self, tags: Sequence[str], last: str = "say-and") -> Text:
        return _listed([t("say-quoted", words=tag_label(tag)) for tag in tags], last)

    def _formula(self, text: str) -> Text:
        pieces: list[Any] = _NAME.split(text.strip().replace("*", "×").replace("-", "−"))
        pieces[1::2] = [number_label(self._rules, name) for name in pieces[1::2]]
        return _joined("say-glued", pieces)

    def _amount(self, amount: Amount) -> int | Text:
        """Names go between brackets, or they would read as words of the sentence."""
        if (number := _whole_number(amount)) is not None:
            return number
        words = self._formula(str(amount))
        return t("say-bracketed", words=words) if _BARE_NAME.search(str(amount)) else words

    def _modifier(self, amount: Amount) -> object:
        number = _whole_number(amount)
        return self._amount(amount) if number is None else Signed(number)

    def _length(self, duration: str) -> Text | str:
        try:
            length, unit = span(duration).length.text, span(duration).unit
        except ParaventError:
            return duration
        if measure := self._measure(length):
            return self._own(f"say-{unit}.as-many", name=measure)
        return self._own(f"say-{unit}", count=self._amount(length))

    def _beat(self, duration: str) -> Text | str:
        try:
            return self._own(
                f"say-{span(duration).unit}.every", count=self._amount(span(duration).length.text)
            )
        except ParaventError:
            return duration

    def check(self, values: Values) -> Text:
        """In the words of the game's own form: what is rolled, and then what makes it harder or easier."""
        form = self._game.checks.form(self._game.reading(World(self._rules)), None, values)
        given = [(field, values[field.name]) for field in form if not is_blank(values.get(field.name))]
        terms = [word for field, value in given for word in self._terms(field, value)]
        remarks = [word for field, value in given if (word := self._remark(field, value))]
        check = t("say-check-of", terms=_joined("say-plus", terms)) if terms else t("say-check")
        return t("say-remarked", check=check, remarks=tuple(remarks)) if remarks else check

    def _remark(self, field: Field, value: Any) -> Text | None:
        """A game words one with `say-field-NAME`, where the field's label would read badly."""
        from paravent.language.catalogue import exists

        usual = _remark(field, value)
        own = self._rules.messages()(f"say-field-{field.name}", value=value)
        return own if usual and value and exists(own) else usual

    def _terms(self, field: Field, value: object) -> Iterator[object]:
        if isinstance(field, Pick | Picks):
            labels = {fold(str(option.value)): option.label for option in field.options}
            for each in value if isinstance(value, list | tuple) else [value]:
                yield labels.get(fold(str(each))) or named(self._rules, str(each))


def _remark(field: Field, value: Any) -> Text | None:
    if isinstance(field, Pick | Picks) or value == field.default:
        return None
    if isinstance(field, Flag):
        return field.label if value else t("say-without", label=field.label)
    number = _whole_number(value) if isinstance(field, Number) and field.low < 0 else None
    return t("say-next", first=field.label, second=value if number is None else Signed(number))


def _without_effects(row: Power) -> str:
    if row.drains and row.trigger == "hit":
        return "say-drains-hit"
    return "say-reminder" if row.text and row.trigger not in ("action", "always") else "say-left-to-the-gm"


def _whom(row: Power) -> str:
    if isinstance(row.targets, int):
        return "several" if row.targets > 1 else "target"
    if row.targets != "one":
        return row.targets
    return {"action": "target", "hit": "target", "hurt": "attacker"}.get(row.trigger, "self")
