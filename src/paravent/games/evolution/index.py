"""The rule index of each edition. Evolution 2 restates some rules, drops a few and inherits the rest."""

from dataclasses import replace

from paravent.engine import Basis, Rule, read_index
from paravent.games.evolution.words import FOLDER, t

_DATA = FOLDER / "data"
_ABOUT_POOLS = ("pool-limits", "hargne-twos")


def first() -> list[Rule]:
    return read_index(_DATA / "evolution1" / "rules.toml", t)


def second() -> list[Rule]:
    inherited = [
        rule if rule.basis is Basis.FILLED else replace(rule, basis=Basis.PARENT)
        for rule in first()
        if rule.id not in _ABOUT_POOLS
    ]
    own = read_index(_DATA / "evolution2" / "rules.toml", t, prefix="rule2")
    sections = list(dict.fromkeys(rule.section for rule in inherited))
    rules = {rule.id: rule for rule in (*inherited, *own)}
    return sorted(rules.values(), key=lambda rule: sections.index(rule.section))
