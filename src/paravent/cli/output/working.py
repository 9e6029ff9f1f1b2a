"""Prints how a check came to its result, with a footnote to the rule behind each number."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict

from paravent.cli.output.drawing import Face, draw_throw, minus
from paravent.cli.output.terminal import Terminal
from paravent.engine import Basis, Rule, Sum, Working

BASIS_STYLES = {Basis.STATED: "green", Basis.INFERRED: "blue", Basis.PARENT: "blue", Basis.FILLED: "yellow"}
_SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def cited_rules(working: Working) -> list[str]:
    """The ids of the rules that it rests on, in reading order."""
    sums = filter(None, (working.rolled, working.target, *working.details))
    of_terms = (term.rule for each in sums for term in each.terms)
    cited = (working.rule, *of_terms, *(remark.rule for remark in working.remarks))
    return list(dict.fromkeys(filter(None, cited)))


def draw_dice(terminal: Terminal, working: Working) -> None:
    for throw in working.throws:
        label = terminal.say(throw.label) if throw.label else ""
        draw_throw(terminal, [Face(**asdict(die)) for die in throw.dice], label)


def print_working(terminal: Terminal, working: Working, rules: Sequence[Rule]) -> None:
    marks = {rule.id: str(number).translate(_SUPERSCRIPTS) for number, rule in enumerate(rules, 1)}
    sums = [_written(terminal, each, marks) for each in (working.rolled, working.target) if each]
    terminal.paragraph(working.formula or " ".join(sums))
    for detail in working.details:
        terminal.paragraph(_written(terminal, detail, marks), lead="• ")
    for remark in working.remarks:
        terminal.paragraph(terminal.say(remark.text) + marks[remark.rule], lead="• ")
    terminal.line()
    column = max((len(terminal.say(rule.title)) for rule in rules), default=0) + 2
    for rule in rules:
        title = terminal.say(rule.title).ljust(column)
        terminal.line((f"{marks[rule.id]} {title}", "dim"), (rule.basis.label, BASIS_STYLES[rule.basis]))


def _written(terminal: Terminal, total: Sum, marks: dict[str, str]) -> str:
    """`4 (rank) + 2 (rank) = 6`, or with a label, `under 6 = 4 (rank) + 2 (rank)`."""
    sides = [" ".join(_terms(terminal, total, marks))] if total.terms else []
    if len(total.terms) != 1 or total.terms[0].value != total.value:
        sides.insert(0 if total.label else len(sides), minus(total.value))
    return f"{terminal.say(total.label)} {' = '.join(sides)}" if total.label else " = ".join(sides)


def _terms(terminal: Terminal, total: Sum, marks: dict[str, str]) -> Iterator[str]:
    for index, term in enumerate(total.terms):
        number = f"{'−' if term.value < 0 else '+'} {abs(term.value)}" if index else minus(term.value)
        yield f"{number} ({terminal.say(term.source)}{marks[term.rule]})"
