"""Finding a rule by the words that the pages use for it, which are not always the book's."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache

from paravent.engine import LAST_WORD, Game, Rule
from paravent.engine.actions import effects
from paravent.engine.fight.manoeuvres import TRACKER, Manoeuvres
from paravent.engine.sheets.hints import allowed, field_hints
from paravent.engine.sheets.schema import Governs
from paravent.language import Language, Text, fold, write
from paravent.table.differences.labels import field_label
from paravent.web.words import t

_SHORTEST_STEM, _LONGEST_ENDING = 5, 3


def governed_fields(game: Game) -> Iterator[tuple[str, str]]:
    """Each field of the house rules, with the rule that it belongs to."""
    for name, hint in field_hints(game.rules_type).items():
        yield from ((name, mark.rule) for mark in allowed(hint).marks if isinstance(mark, Governs))


def _labels(game: Game) -> Iterator[tuple[str | None, object]]:
    """What the pages write beside each rule."""
    yield game.opposition.rule, t("opposition")
    yield from ((TRACKER, action.label) for action in Manoeuvres(game.combat).actions())
    yield from ((LAST_WORD, action.label) for action in effects.ACTIONS)
    yield from ((field.rule, field.label) for field in game.bare_checks.form)
    yield from ((rule, field_label(game, name)) for name, rule in governed_fields(game))
    for table in game.reference(game.rules_type()):
        yield table.rule, table.title
        yield from ((table.rule_of(row), x) for row in table.rows for x in row if isinstance(x, Text))


@cache
def _keywords(game: Game, language: Language) -> Mapping[str, str]:
    labels = defaultdict[str | None, list[object]](list)
    for rule_id, label in _labels(game):
        labels[rule_id].append(label)
    return {
        id: fold(write((rule.title, rule.text, rule.basis.label, *labels[id]), language))
        for id, rule in game.rules.items()
    }


def _stem(word: str) -> str:
    return word[: max(len(word) - _LONGEST_ENDING, _SHORTEST_STEM)]


def _wanted(query: str, language: Language) -> list[set[str]]:
    """For each word that says something, its stem and those of its kin."""
    fillers = fold(write(t("filler-words"), language)).split()
    families = [{*map(_stem, fold(x).split())} for x in write(t("kindred-words"), language).split(",")]
    words = re.findall(r"\w+", fold(query))
    stems = map(_stem, [word for word in words if word not in fillers] or words)
    return [{stem}.union(*(family for family in families if stem in family)) for stem in stems]


def matching_rules(game: Game, query: str, language: Language, every_word: bool = False) -> list[Rule]:
    """Those that have the most of its words, the ones so titled first. With no word, the whole index."""
    wanted = [re.compile(rf"\b(?:{'|'.join(stems)})") for stems in _wanted(query, language)]

    def hits(words: str) -> int:
        return sum(bool(each.search(words)) for each in wanted)

    if not wanted:
        return [] if query.strip() else list(game.rules.values())
    counts = {id: hits(words) for id, words in _keywords(game, language).items()}
    enough = len(wanted) if every_word else max(1, *counts.values())
    found = (game.rules[id] for id, count in counts.items() if count >= enough)
    return sorted(found, key=lambda rule: -hits(fold(write(rule.title, language))))
