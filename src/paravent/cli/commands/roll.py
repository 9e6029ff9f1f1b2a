"""`paravent roll`. A plain roll prints no sentence, which spares it the loading of Fluent."""

from paravent import api
from paravent.cli.input.parsing import FlagValue, Output, Word
from paravent.cli.input.values import read_faces, read_formula, read_integer
from paravent.cli.output.drawing import Face, draw_throw, minus
from paravent.cli.output.terminal import ACCENT, Terminal
from paravent.cli.output.warnings import warn, warnings_key
from paravent.cli.words import t
from paravent.dice import Rolled, RolledDie, parse


def roll(*words: Word, dice: FlagValue = None, seed: FlagValue = None, terminal: Output) -> int:
    typed = read_formula(words, roll)
    rolled = api.roll(typed, dice=read_faces(dice), seed=read_integer("--seed", seed))
    formula = parse(typed).formula
    if terminal.wants_json:
        answer = {
            "total": rolled.total,
            "dice": rolled.dice,
            "formula": formula,
            "label": rolled.label,
            "is_comparison": rolled.is_comparison,
        }
        rolls = [{"total": each.total, "dice": each.dice} for each in rolled.rolls]
        terminal.json(answer | ({"rolls": rolls} if rolls else {}) | warnings_key(terminal, rolled.warnings))
        return 0
    title = f"{len(rolled.rolls)}#{formula}" if rolled.rolls else formula
    terminal.heading(f"{title} · {rolled.label}" if rolled.label else title)
    for each in rolled.rolls or (rolled,):
        _show(terminal, each)
    if rolled.is_comparison:
        terminal.paragraph(t("sum-is-compared"), "dim")
    warn(terminal, rolled.warnings)
    terminal.line()
    return 0


def _show(terminal: Terminal, rolled: Rolled) -> None:
    for term in rolled.terms:
        name = f"{term.formula}[{term.label}]" if term.label else term.formula
        draw_throw(terminal, [_face(die) for die in term.dice], name if len(rolled.terms) > 1 else "")
    total = (minus(rolled.total), "bold green")
    if rolled.is_comparison:
        verdict = t("comparison-true" if rolled.total else "comparison-false")
        terminal.line(f"{minus(rolled.working)} → ", (verdict, f"bold {ACCENT}"))
    elif rolled.working == str(rolled.total):
        terminal.line("= ", total)
    else:
        terminal.line(f"{minus(rolled.working)} = ", total)


def _face(rolled: RolledDie) -> Face:
    return Face(
        rolled.die.sides,
        rolled.face,
        kept=rolled.kept and rolled.counted is not False,
        counts_as=rolled.value if rolled.value != rolled.face else None,
        coloured=rolled.exploded,
    )
