"""Conditions and powers as a GM writes them, and what a game's house rules and sheets say of them."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, Literal

from annotated_types import Len

from paravent.engine.powers.formulas import Formula, formula
from paravent.engine.rule_index import CONDITIONS, POWERS
from paravent.engine.sheets.catalogues import Catalogued, read_data, row_named, rows_of
from paravent.engine.sheets.schema import Among, Distinct, Governs, Line, Mentions, Name, Paragraphs, between
from paravent.language import Messages, Text, fold

MOST_TARGETS = 60
COMMON_TAGS = {
    "magic": "magique",
    "fire": "feu",
    "silver": "argent",
    "blade": "lame",
    "energy": "energie",
    "psychic": "psychique",
    "scent": "odeur",
}
"""Shown in the reader's language, so either word must do. Any other tag is shown as it was typed."""

Amount = Annotated[int, between(-9999, 9999)] | Line
"""A number, or a formula."""
Duration = Line
"""A formula and a unit, like `1d3 rounds`."""
Tags = Annotated[tuple[Name, ...], Len(0, 20)]
ConditionName = Annotated[Line, Among("conditions")]
CheckValues = Annotated[dict[Name, Annotated[bool | int | Line | list[Line], Mentions()]], Len(0, 20)]
Trigger = Literal["action", "hit", "hurt", "down", "round", "always"]
Targets = Literal["one", "self", "foes", "allies"] | Annotated[int, between(1, MOST_TARGETS)]


@dataclass(frozen=True)
class Condition:
    name: Name
    text: Paragraphs = ""
    checks: Amount = 0
    attacks: Amount = 0
    attacked: Amount = 0
    protection: Amount = 0
    immune: bool = False
    only: Tags = ()
    unless: Tags = ()
    extra_attacks: Amount = 0
    prevents: Annotated[tuple[Literal["acting", "defending", "moving"], ...], Len(0, 3)] = ()
    damage: Amount = ""
    healing: Amount = ""
    gauge: Line = ""
    every: Duration = ""
    lasts: Duration = ""
    """Where whatever gives it names no duration."""
    then: ConditionName = ""
    secret: bool = False


@dataclass(frozen=True)
class Backlash:
    damage: Amount = ""
    gauge: Line = ""
    condition: ConditionName = ""
    lasts: Duration = ""


@dataclass(frozen=True)
class Power:
    name: Name
    text: Paragraphs = ""
    trigger: Trigger = "action"
    check: CheckValues | None = field(default=None, hash=False)
    cost: Annotated[dict[Name, Annotated[int, between(0, 999)]], Len(0, 5)] = field(
        default_factory=dict, hash=False
    )
    uses: Annotated[int, between(0, 99)] = 0
    """0 for no limit."""
    per: Literal["fight", "day"] = "fight"
    targets: Targets = "one"
    resist: CheckValues | None = field(default=None, hash=False)
    resisted: Amount = ""
    damage: Amount = ""
    healing: Amount = ""
    gauge: Line = ""
    tags: Tags = ()
    pierces: bool = False
    drains: bool = False
    condition: ConditionName = ""
    lasts: Duration = ""
    ends: ConditionName = ""
    """A condition that it takes off its targets, at whichever of its stages."""
    on_failure: Backlash | None = None


Conditions = Annotated[tuple[Condition, ...], Governs(CONDITIONS)]
Powers = Annotated[tuple[Power, ...], Governs(POWERS)]


class Powered(Catalogued):
    """House rules that end with the fields `conditions: Conditions` and `powers: Powers`."""

    conditions: tuple[Condition, ...]
    powers: tuple[Power, ...]

    def messages(self) -> Messages:
        """The game's. In English, `term-NAME` translates a row of its own, and `term-about-NAME` its text."""
        raise NotImplementedError

    def lists_of(self, shape: type) -> tuple[str, ...]:
        """Override it, and the next, where the game keeps some powers in a list of their own."""
        return ("powers",) if issubclass(shape, Power) else ("conditions",)

    def powers_in_force(self) -> tuple[Power, ...]:
        return self.powers

    def about(self, row: Condition | Power) -> Text:
        rows = (x for table in self.lists_of(type(row)) for x in getattr(type(self), table))
        usual = row_named(rows, row.name)
        key = f"about-{row.name}" if usual and usual.text == row.text else "about"
        return self.messages().term(row.text, key)

    def gauges(self) -> Mapping[str, Text]:
        """By the name that `harm` takes, in lower case. The first is the one that it calls `WOUNDS`."""
        raise NotImplementedError

    def score_names(self) -> Iterable[str]:
        """All that a formula may name after `@`, of the keys of any sheet's `scores`."""
        return ()

    def damage(self, text: str) -> Formula:
        """Override it where the game has a way of its own to write damage."""
        return formula(text)

    def tags_on(self, power: Power) -> frozenset[str]:
        """Override it where the game gives a power tags beside those written."""
        return tags_of(power.tags)


@dataclass(frozen=True)
class Known:
    name: Annotated[Name, Among("powers")]


KnownPowers = Annotated[tuple[Known, ...], Distinct()]


class Empowered:
    """A sheet with the field `powers: KnownPowers`."""

    powers: tuple[Known, ...]

    def ranked_powers(self, rules: Any) -> Mapping[str, int]:
        """The names of all its powers, each with its own score in it, which is `@score`."""
        return {each.name: 0 for each in self.powers}

    def scores(self, rules: Any) -> Mapping[str, int]:
        """By name, as typed."""
        return {}

    def named_scores(self, rules: Any) -> Mapping[str, int]:
        """Override this one where the sheet has a field called `scores`."""
        return self.scores(rules)

    def avowing(self, is_avowed: Callable[[str], bool]) -> dict[str, Any]:
        """The fields that name powers, as they would be without the secret ones."""
        return {"powers": tuple(each for each in self.powers if is_avowed(each.name))}

    def unplayed(self) -> Iterable[str]:
        """What it says in free text that would bear on a fight."""
        return ()


def tags_of(words: Iterable[str]) -> frozenset[str]:
    return frozenset(map(tag_key, words))


def tag_key(word: str) -> str:
    return COMMON_TAGS.get(fold(word), fold(word))


def starting_set(folder: Path) -> tuple[tuple[Condition, ...], tuple[Power, ...]]:
    """The conditions and the powers of a game's `data/powers.toml`."""
    written = read_data(folder, "powers")
    return rows_of(Condition, written["conditions"]), rows_of(Power, written["powers"])


def has_secret_traits(rules: object) -> bool:
    """Whether a sheet could give its owner a secret condition for good."""
    if not isinstance(rules, Powered):
        return False
    innate = (row_named(rules.conditions, x.condition) for x in rules.powers if x.trigger == "always")
    return any(each and each.secret for each in innate)
