"""Holds what a step did to what the scenario expects of it."""

import json
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any

from paravent.engine.play.lines import CardLine, NoteLine, RollLine
from paravent.language import Secret, Signed, Text, Who
from paravent.language.catalogue import exists
from paravent.language.namespaces import FOLDERS
from paravent.scenario.shapes import Facts, RollFacts
from paravent.scenario.words import t
from paravent.table.table import Table


def cited_rules(lines: Sequence[CardLine]) -> set[str]:
    cited: set[str | None] = set()
    for line in lines:
        if isinstance(line, NoteLine):
            cited.add(line.rule)
        if not isinstance(line, RollLine):
            continue
        working = line.working
        sums = [each for each in (working.rolled, working.target, *working.details) if each]
        cited |= {working.rule, *(remark.rule for remark in working.remarks)}
        cited |= {term.rule for each in sums for term in each.terms}
    return {rule for rule in cited if rule}


def unmet(facts: Facts, lines: Sequence[CardLine], table: Table) -> Iterator[Text]:
    rolls = [line for line in lines if isinstance(line, RollLine)]
    notes = [line.text for line in lines if isinstance(line, NoteLine)]
    yield from _unmet_of_roll(facts, rolls[0] if rolls else None, "")
    if facts.rolls is not None:
        if len(facts.rolls) != len(rolls):
            yield _mismatch("rolls", len(facts.rolls), [f"{roll.who} {roll.purpose}" for roll in rolls])
        for index, (expected, roll) in enumerate(zip(facts.rolls, rolls, strict=False)):
            yield from _unmet_of_roll(expected, roll, f"rolls.{index}.")
    if not set(facts.rules) <= cited_rules(lines):
        yield _mismatch("rules", facts.rules, sorted(cited_rules(lines)))
    yield from _unmet_of_notes(facts, [_note_facts(note) for note in notes])
    document = table.state.document
    if facts.state:
        yield from _unmet_of_state(facts.state, {**document, **document["characters"]}, "state")
    yield from _unmet_of_fight(facts, table)
    for character_id, word in facts.status.items():
        everyone = table.state.everyone
        is_known = character_id in everyone.characters
        actual = table.game.status_of(everyone, character_id).word.name if is_known else None
        if actual != word:
            yield _mismatch(f"status.{character_id}", word, actual)


def _unmet_of_fight(facts: Facts, table: Table) -> Iterator[Text]:
    scene = table.game.reading(table.state.world)
    active = scene.active()
    actual = {"active": active.id if active else "", "order": [each.id for each in scene.lineup()]}
    for name, value in actual.items():
        if getattr(facts, name) not in (None, value):
            yield _mismatch(name, getattr(facts, name), value)


def _unmet_of_roll(facts: RollFacts, roll: RollLine | None, prefix: str) -> Iterator[Text]:
    for name in RollFacts.model_fields:
        expected = getattr(facts, name)
        if name == "target":
            actual = roll.working.target.value if roll and roll.working.target else None
        else:
            actual = getattr(roll, name, None)
        if expected is not None and (Fraction(expected) if name == "chance" else expected) != actual:
            yield _mismatch(prefix + name, expected, actual)


def _unmet_of_notes(facts: Facts, notes: list[dict[str, Any]]) -> Iterator[Text]:
    remaining = iter(notes)
    for note in facts.notes:
        expected = {"id": note} if isinstance(note, str) else note
        if not any(all(each.get(name) == value for name, value in expected.items()) for each in remaining):
            yield _mismatch("notes", note, notes)
            return
    # A misspelt id would be absent from every card.
    for name in facts.no_notes:
        if not any(exists(Text(f"{namespace}.{name}")) for namespace in FOLDERS):
            yield t("no-such-note", name=name[:80])
    if unwanted := [note["id"] for note in notes if note["id"] in facts.no_notes]:
        yield _mismatch("no_notes", facts.no_notes, unwanted)


def _note_facts(text: Text) -> dict[str, Any]:
    return {**{name: _plain(value) for name, value in text.values.items()}, "id": text.name}


def _plain(value: object) -> object:
    match value:
        case Secret(inner) | Signed(inner):
            return _plain(inner)
        case Who(character_id):
            return character_id
        case Text():
            return value.values["name"] if value.name == "term" else value.name
        case tuple():
            return [_plain(part) for part in value]
    return value


_ABSENT = "(absent)"


def _unmet_of_state(expected: object, actual: Any, place: str) -> Iterator[Text]:
    if isinstance(expected, Mapping) and expected and isinstance(actual, dict | list):
        fields = actual if isinstance(actual, dict) else {str(index): row for index, row in enumerate(actual)}
        for name, value in expected.items():
            yield from _unmet_of_state(value, fields.get(name, _ABSENT), f"{place}.{name}")
    elif isinstance(expected, list) and isinstance(actual, list) and len(expected) == len(actual):
        yield from (
            mismatch
            for index, pair in enumerate(zip(expected, actual, strict=True))
            for mismatch in _unmet_of_state(*pair, f"{place}.{index}")
        )
    elif not _same(expected, actual):
        yield _mismatch(place, expected, actual)


def _same(expected: object, actual: object) -> bool:
    """TOML has no null, so `false` stands for it. Unlike in Python, `true` is not 1."""
    if actual is None:
        return expected is False
    return expected == actual and isinstance(expected, bool) == isinstance(actual, bool)


def _mismatch(place: str, expected: object, actual: object) -> Text:
    shown = (json.dumps(value, ensure_ascii=False, default=str) for value in (expected, actual))
    return t("mismatch", place=place, **dict(zip(("expected", "actual"), shown, strict=True)))
