"""Comparisons to start from. The lab opens on the first, or on that of the table that one comes from."""

from paravent.engine import Game, Values
from paravent.language import Text
from paravent.web.lab.address import Lab, RulesFor, Series, studied_games, study_of, usual_rules

_FORMULAS = (("3d6", "4d6kh3", "d20"), ("d20", "2d20kh1", "2d20kl1"), ("2d6", "2d6!"))


def examples(rules_for: RulesFor = usual_rules) -> list[tuple[str | Text, Lab]]:
    games = [(game.title, dilemma(game, rules_for(game))) for game in studied_games()]
    formulas = [(" · ".join(each), Lab.of(*(Series(formula=x) for x in each))) for each in _FORMULAS]
    return [*games, *formulas]


def dilemma(game: Game, rules: object) -> Lab:
    """The game's ordinary check, beside the same with each choice that a player may make."""
    plain, study = Series.example(game, rules), study_of(game)
    flags: list[Values] = [{name: True} for name in study.dilemmas]
    boosts: list[Values] = [{each.field: each.points} for each in study.boosts]
    harder: list[Values] = [{study.target[0]: study.target[1][-2]}]
    return Lab.of(plain, *map(plain.changed, [*flags, *boosts] or harder))
