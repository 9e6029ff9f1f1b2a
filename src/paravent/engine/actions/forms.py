"""What a rule needs to be told. One form serves the pages, the API, the command line and scenarios."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, Self

from paravent.engine.words import t
from paravent.language import InvalidInputError, Messages, Text, Who, clean_line, fold, nearest, slip_for
from paravent.language.keys import field_name, option_name
from paravent.language.normalizing import normalized

Values = Mapping[str, Any]

LONGEST_WORDS = 80
_QUOTED = re.compile(r'["«“] ?(\S.*?) ?["»”]')
_YES = ("true", "yes", "oui", "vrai", "1")
_NO = ("false", "no", "non", "faux", "0")


@dataclass(frozen=True)
class Option:
    value: str | int
    label: Text | Who | str
    detail: Text | str | None = None
    """A few characters beside the label, such as a score."""
    group: Text | None = None
    """Options of a group stay folded under its title until it is opened."""

    @classmethod
    def for_numbers(cls, *numbers: int) -> tuple[Self, ...]:
        return tuple(cls(number, str(number)) for number in numbers)

    @classmethod
    def for_members(cls, members: Iterable[Any]) -> tuple[Self, ...]:
        """Of an enumeration whose members have a `label`."""
        return tuple(cls(member.value, member.label) for member in members)

    @classmethod
    def for_terms(cls, messages: Messages, names: Iterable[str]) -> tuple[Self, ...]:
        """Names from a sheet or a list, which the game's glossary may translate."""
        return tuple(cls(name, messages.term(name)) for name in names)

    @classmethod
    def for_ids(cls, messages: Messages, prefix: str, ids: Iterable[str]) -> tuple[Self, ...]:
        """Each label is the message `PREFIX-ID`."""
        return tuple(cls(str(id), messages(f"{prefix}-{id}")) for id in ids)


@dataclass(frozen=True)
class Field(ABC):
    name: str
    label: Text
    _: KW_ONLY
    default: Any = None
    optional: bool = False
    """Whether the rule takes `None` for it. With no default, any other field must be given."""
    personal: bool = False
    """Left to the player when the GM asks for the check: a risk to take, points to spend."""
    advanced: bool = False
    """Folded away until asked for."""
    section: Text | None = None
    """The heading that it shares with its neighbours."""
    rule: str | None = None
    clears: tuple[str, ...] = ()
    """The fields that go back to their default when a page changes this one."""

    @abstractmethod
    def read(self, given: object) -> Any:
        """The value that `given` stands for, or an `InvalidInputError`."""

    def filled_in(self, given: Values) -> Any:
        """Its value so far. A bad one is refused later, when the whole form is read."""
        try:
            return self.read(given[self.name])
        except (KeyError, InvalidInputError):
            return self.default

    def refuse(self, cause: str, given: object, **values: object) -> InvalidInputError:
        shown = str(given)[:LONGEST_WORDS]
        return InvalidInputError(t(cause, field=field_name(self.label, self.name), given=shown, **values))


@dataclass(frozen=True, kw_only=True)
class Number(Field):
    low: int
    high: int
    shortcuts: tuple[Option, ...] = ()
    """Values that take one tap."""

    def read(self, given: object) -> int:
        typed = normalized("NFKC", str(given)).replace("−", "-").strip()
        if not re.fullmatch(r"[+-]?[0-9]{1,18}", typed):
            raise self.refuse("not-a-number", given)
        if not self.low <= int(typed) <= self.high:
            raise self.refuse("out-of-range", given, low=self.low, high=self.high)
        return int(typed)


@dataclass(frozen=True, kw_only=True)
class Flag(Field):
    default: bool = False

    def read(self, given: object) -> bool:
        if fold(str(given)) not in _YES + _NO:
            raise self.refuse("not-a-flag", given)
        return fold(str(given)) in _YES


@dataclass(frozen=True, kw_only=True)
class Words(Field):
    high: int = LONGEST_WORDS
    """In characters."""

    def read(self, given: object) -> str:
        return _read_words(self, given, self.high)


@dataclass(frozen=True, kw_only=True)
class Pick(Field):
    """One of `options`, whatever its case and accents."""

    options: tuple[Option, ...]
    open: bool = False
    """Whether any other name may be typed instead."""
    alphabetical: bool = False
    """Whether pages sort the options, which only the reader's language can do."""

    def read(self, given: object) -> str | int:
        return _read_option(self, self.options, given, or_words=self.open)


@dataclass(frozen=True, kw_only=True)
class Picks(Field):
    """Any number of `options`, read as a tuple."""

    options: tuple[Option, ...]
    default: tuple[str | int, ...] = ()
    most: int | None = None
    """For pages, where one tap then replaces the choice. The rule refuses more."""

    def read(self, given: object) -> tuple[str | int, ...]:
        chosen = given if isinstance(given, list | tuple) else str(given).split(",")
        return tuple(dict.fromkeys(_read_option(self, self.options, one) for one in chosen))


def _read_words(field: Field, given: object, longest: int = LONGEST_WORDS) -> str:
    if not isinstance(given, str) or len(given) > longest or not clean_line(given):
        raise field.refuse("not-words", given, longest=longest)
    return clean_line(given)


def _read_own_name(field: Field, options: Sequence[Option], given: object) -> str:
    """One letter away from an option, it is taken for a slip, unless it is between quotes."""
    name = _read_words(field, given)
    if quoted := _QUOTED.fullmatch(name):
        return next((str(x.value) for x in options if fold(str(x.value)) == fold(quoted[1])), quoted[1])
    if guess := slip_for(name, (str(option.value) for option in options)):
        raise field.refuse("likely-slip", name, guess=guess)
    return name


def _read_option(field: Field, options: Sequence[Option], given: object, or_words: bool = False) -> str | int:
    typed = fold(str(given))
    for option in options:
        if fold(str(option.value)) == typed:
            return option.value
    if or_words:
        return _read_own_name(field, options, given)
    # Characters go by opaque ids, which would mean nothing in a message.
    choices = tuple(
        x.label if isinstance(x.label, Who) else option_name(x.label, str(x.value)) for x in options
    )
    raise field.refuse("not-an-option", given, options=choices or "—")


Form = Sequence[Field]


def is_blank(given: object) -> bool:
    return given is None or given == ""


def missing(form: Form, given: Values) -> list[Field]:
    return [f for f in form if is_blank(given.get(f.name)) and f.default is None and not f.optional]


def read_form(form: Form, given: Values) -> dict[str, Any]:
    """Every field's value, with defaults filled in: the keyword arguments of a rule."""
    names = [field.name for field in form]
    for name in given:
        if name not in names:
            raise InvalidInputError(unknown_name(name, names))
    values = {
        field.name: field.default if is_blank(given.get(field.name)) else field.read(given[field.name])
        for field in form
    }
    for field in missing(form, given):
        raise InvalidInputError(t("missing-value", field=field_name(field.label, field.name)))
    return values


def read_given(form: Form, given: Values) -> dict[str, Any]:
    """Only the values that were given, once the whole form is known to be right: plain data, to be kept."""
    read_form(form, given)
    return {name: value for name, value in given.items() if not is_blank(value)}


def unknown_name(name: str, known: Sequence[str]) -> Text:
    if guess := nearest(name, known):
        return t("misspelt-name", name=name[:LONGEST_WORDS], guess=guess)
    return t("unknown-name", name=name[:LONGEST_WORDS], known=tuple(known) or "—")
