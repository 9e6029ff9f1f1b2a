"""What other dice tools write for what we spell otherwise, and the formula that says it here."""

import re
from collections.abc import Callable, Iterator

from paravent.dice.errors import quote
from paravent.dice.modifiers import Explode, Select
from paravent.dice.syntax import Node, Number, Term, pieces, terms
from paravent.dice.words import t
from paravent.language import Text, fold

_DICE = r"(?P<dice>[0-9]*d(?:[0-9]+|%))"
_RESPELLINGS = {
    r" ?(?:ie|e)(?=[0-9<>=])": "!",
    r"(?:ie|e|x)(?![\w(]|\s*[-0-9(d])": "!",
    r" ?-l(?!\w)": "dl1",
    r" ?-h(?!\w)": "dh1",
    r" ?pl?(?=[0-9])": "dl",
    r" ?ph(?=[0-9])": "dh",
    r" ?b(?=[0-9])": "kh",
    r" ?w(?=[0-9])": "kl",
    r" ?rr(?=[0-9<>=])": "r",
    r" ?mi(?=[0-9])": "min",
    r" ?ma(?=[0-9])": "max",
    r" ?t(?=[0-9])": "cs>=",
    r"\s+d(?=1(?![0-9]))": "dl",
}


def respelt(plain: str) -> str:
    """With our modifiers in place of those that would mean something else in some tool, or nothing."""
    for theirs, ours in _RESPELLINGS.items():
        plain = re.sub(f"(?<![0-9]){_DICE}{theirs}", rf"\g<dice>{ours}", plain)
    return plain


def _selecting(term: Term, extra: int, selection: str) -> str | None:
    if any(isinstance(each, Select) for each in term.modifiers):
        return None
    return _written(term, term.count + extra, after=selection)


def _exploding(term: Term) -> str | None:
    is_in_vain = term.die.sides == 1 or any(isinstance(each, Explode) for each in term.modifiers)
    return None if is_in_vain else _written(term, term.count, before="!")


def _written(term: Term, count: int, before: str = "", after: str = "") -> str:
    counting = f"cs{term.success}" if term.success else ""
    return f"{count}{term.die}{before}{''.join(map(str, term.modifiers))}{after}{counting}"


_INSTRUCTIONS: dict[str, Callable[[Term], str | None]] = {
    r"\b(?:adv|advantage|avantage)\b|^av$": lambda term: _selecting(term, 1, f"kh{term.count}"),
    r"\b(?:disadv|disadvantage|desav|desavantage)\b|^dis\b|\bdis$": (
        lambda term: _selecting(term, 1, f"kl{term.count}")
    ),
    r"^(?:e|ie|ex)(?: |$)|\b(?:explod(?:e|es|ing)|explosifs?|explosent)\b": _exploding,
    r"\b(?:drop (?:the )?lowest|sans le (?:plus bas|pire))\b": lambda term: _selecting(term, 0, "dl1"),
    r"\b(?:keep (?:the )?(?:highest|best)|garder? le meilleur)\b": lambda term: _selecting(term, 0, "kh1"),
}


def misgivings(root: Node, bare_label: str) -> Iterator[Text]:
    """A label changes no total, which whoever typed one of these words did not expect."""
    words, label = fold(bare_label), quote(bare_label)
    if isinstance(root, Number) and re.match(r"(?:des?|dice|die)(?: six)?$|des ", words):
        yield t("label-changes-nothing", label=label, formula=f"{root.value}d6")
    if not (rolled := terms(root)):
        return
    main = max(rolled, key=lambda term: term.die.sides == 20)
    for instruction, rewrite in _INSTRUCTIONS.items():
        if re.search(instruction, words) and (meant := rewrite(main)):
            parts = pieces(root, labels=True)
            formula = "".join(meant if x is main else x if isinstance(x, str) else x.formula for x in parts)
            yield t("label-changes-nothing", label=label, formula=formula)
