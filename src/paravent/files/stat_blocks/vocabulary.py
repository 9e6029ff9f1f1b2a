"""All the labels that mean something to a game under some house rules, in both languages."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from paravent.engine import Game
from paravent.engine.sheets import legends
from paravent.engine.sheets.hints import allowed, field_hints
from paravent.engine.sheets.legends import Clue, Legend, Roster, spellings
from paravent.engine.sheets.proofreading import among, proposed
from paravent.files.stat_blocks.letters import TOKEN, key_of
from paravent.files.stat_blocks.printed import fixed_labels
from paravent.files.stat_blocks.words import t
from paravent.language import fold
from paravent.language.catalogue import exists
from paravent.table.differences.labels import field_label

NOTES = Clue([x for each in spellings(t("labels-of-notes")) for x in each.split(", ")])
DERIVED = Clue(())
"""What our cards print of every character, and no sheet holds."""
_WITHIN_A_LABEL = re.compile(r"[\s'’.,/-]{0,3}")
_PARTS = re.compile(r"[^/()\s](?:[^/()]*[^/()\s])?")


@dataclass(frozen=True)
class Meaning:
    clue: Clue | Roster
    name: str | None = None
    """Of a roster's row. With none, the label is a heading of that roster."""


class Vocabulary:
    def __init__(self, game: Game, rules: Any) -> None:
        self.game, self.rules = game, rules
        self.legend = game.legend or Legend(lambda rules: _plain_numbers(game))
        clues = [*self.legend.clues(rules), NOTES]
        if game.has_powers:
            clues.append(legends.roster("powers", rules.powers, *spellings(t("label-of-powers"))))
        self.unlabelled = [each for each in clues if isinstance(each, Clue) and not each.labels]
        self._meanings: dict[str, list[Meaning]] = defaultdict(list)
        derived = {key_of(x) for label in fixed_labels(game, rules) for x in spellings(label)}
        for clue in clues:
            for label in clue.labels if isinstance(clue, Clue) else clue.headings:
                self._learn(label, Meaning(clue))
            for name in clue.names if isinstance(clue, Roster) else ():
                # Everyone has bare hands.
                if key_of(name) not in derived or not re.fullmatch(clue.value, ""):
                    self._learn(game.messages.term(name), Meaning(clue, name))
        for key in derived:
            self._meanings[key].append(Meaning(DERIVED))
        self._beginnings = {key[:end] for key in self._meanings for end in range(1, len(key) + 1)}
        names = [part for name in _names(game, rules) for part in _PARTS.findall(name)]
        self._french = {fold(game.messages.term(x).render("en")): x for x in reversed(names)}
        self._french |= {fold(name): name for name in names}

    def _learn(self, label: legends.Label, meaning: Meaning) -> None:
        for key in set(map(key_of, spellings(label))):
            self._meanings[key].append(meaning)

    def labels_at(self, text: str, start: int) -> list[tuple[int, Meaning]]:
        """Each label that starts here, with its end. The longest come first."""
        found: list[tuple[int, Meaning]] = []
        key, at = "", start
        while (token := TOKEN.match(text, at)) and (key := key + fold(token[0])) in self._beginnings:
            found[:0] = [(token.end(), meaning) for meaning in self._meanings.get(key, ())]
            at = token.end() + len(_WITHIN_A_LABEL.match(text, token.end())[0])  # type: ignore[index]
        return found

    def kinds_for(self, said: legends.Said | None) -> frozenset[type]:
        fields = {path.partition(".")[0] for path in said or ()}
        return frozenset(shape for shape in self.game.sheet_types if fields & field_hints(shape).keys())

    def in_french(self, name: str) -> str:
        """Sheets hold the game's own names, which English pages only translate."""
        return _PARTS.sub(lambda part: self._french.get(fold(part[0]), part[0]), name)


def _fields(shape: Any, path: str = "") -> Iterator[tuple[str, Any]]:
    for name, hint in field_hints(shape).items():
        yield path + name, allowed(hint)
        if group := allowed(hint).group:
            yield from _fields(group, f"{path}{name}.")


def _plain_numbers(game: Game) -> Iterator[Clue]:
    for path, shape in (field for each in game.sheet_types for field in _fields(each)):
        if int in shape.types:
            label = field_label(game, name := path.rpartition(".")[2])
            yield legends.number(path, name, *filter(exists, [label]))


def _names(game: Game, rules: Any) -> Iterator[str]:
    """Those that a sheet may hold, and those that the ready-made ones do."""
    for shape in (shape for each in game.sheet_types for _, shape in _fields(each)):
        row = allowed(shape.row) if shape.row else shape
        for part in [x for _, x in _fields(row.group)] if row.group else [row]:
            yield from proposed(rules, mark) if (mark := among(part)) else ()
    for model in (*game.foes.values(), *game.party.values()):
        for value in model["sheet"].values():
            rows = value if isinstance(value, list) else [{"name": value}]
            yield from (
                row["name"] for row in rows if isinstance(row, dict) and isinstance(row.get("name"), str)
            )
