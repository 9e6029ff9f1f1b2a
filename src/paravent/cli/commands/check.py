"""`paravent check`."""

from collections.abc import Sequence

from paravent.api import Checked, check_values
from paravent.cli.input.parsing import FlagValue, Output
from paravent.cli.input.values import read_faces, read_game, read_integer, read_options, read_pairs
from paravent.cli.output.numbers import exact, is_worth_showing
from paravent.cli.output.terminal import Terminal
from paravent.cli.output.working import cited_rules, draw_dice, print_working
from paravent.cli.words import t
from paravent.engine import Game, Outcome, Rule, Values, common


def check(
    game_id: str | None = None,
    /,
    *values: str,
    dice: FlagValue = None,
    seed: FlagValue = None,
    option: tuple[str, ...] = (),
    rules: str | None = None,
    terminal: Output,
) -> int:
    game = read_game(game_id)
    options = {**(_house_rules(game, rules) if rules is not None else {}), **read_options(option)}
    checked = check_values(
        game.id, read_pairs(values), options, read_faces(dice), read_integer("--seed", seed)
    )
    cited = [game.rules[rule_id] for rule_id in cited_rules(checked.working)]
    if terminal.wants_json:
        terminal.json(
            {
                "outcome": checked.outcome,
                "margin": checked.margin,
                "total": checked.total,
                "dice": checked.dice,
                "chance": exact(checked.chance),
                "rules": [rule.id for rule in cited],
            }
        )
    else:
        _show(terminal, game, checked, cited)
    return 0


def _house_rules(game: Game, file: str) -> Values:
    # Most checks read no file, and start sooner without the readers.
    from paravent.cli.input.disk import Disk
    from paravent.files.defaults import differences

    return differences(Disk().rules(game, file), game.rules_type())


def _show(terminal: Terminal, game: Game, checked: Checked, rules: Sequence[Rule]) -> None:
    terminal.heading(game.title)
    fraction = f" ({checked.chance})" if is_worth_showing(checked.chance) else ""
    terminal.line(t("chance", chance=checked.chance), (fraction, "dim"))
    draw_dice(terminal, checked.working)
    colour = "green" if Outcome(checked.outcome).succeeded else "red"
    margin = game.margin_words(checked.margin, Outcome(checked.outcome))
    terminal.line((common(checked.outcome), f"bold {colour}"), (", ", colour), (margin, colour))
    print_working(terminal, checked.working, rules)
    terminal.line()
