"""`paravent forecast`."""

from collections.abc import Sequence
from time import perf_counter

from paravent.cli.input.fighters import Side, matchup_of, members, read_house_rules, read_side, read_tactics
from paravent.cli.input.library import rules_and_models
from paravent.cli.input.parsing import FlagValue, Output, UsageError
from paravent.cli.input.values import read_game
from paravent.cli.output.chances import (
    draw_table,
    figure,
    ignored_as_json,
    interval,
    state_ignored,
    state_side,
    written,
)
from paravent.cli.output.progress import read_count, read_seed, read_workers, wait_for
from paravent.cli.output.terminal import ACCENT, Terminal
from paravent.cli.words import t
from paravent.engine import Tactics
from paravent.forecast import running
from paravent.forecast.estimate import Estimate, Outlook
from paravent.language import Text


def forecast(
    game_id: str | None = None,
    /,
    *,
    side: tuple[str, ...] = (),
    tactics: tuple[str, ...] = (),
    fights: FlagValue = None,
    seed: FlagValue = None,
    workers: FlagValue = None,
    option: tuple[str, ...] = (),
    rules: str | None = None,
    library: bool = False,
    data: str | None = None,
    terminal: Output,
) -> int:
    game = read_game(game_id)
    if len(side) < 2:
        raise UsageError(t("missing-sides"))
    house_rules, models = rules_and_models(game, read_house_rules(game, rules, option), library, data)
    sides = [read_side(game, house_rules, models, typed) for typed in side]
    manners = read_tactics(tactics, len(sides))
    matchup, pool, start = (
        matchup_of(game, house_rules, sides, manners),
        read_workers(workers),
        read_seed(seed),
    )
    sharpening = running.forecast(matchup, pool, start, read_count("--fights", fights, running.MOST_FIGHTS))
    began = perf_counter()
    estimate = wait_for(sharpening, lambda news: _so_far(news, terminal), game, pool, terminal)
    if terminal.wants_json:
        run = {"seconds": perf_counter() - began, "seed": start, "tactics": manners}
        terminal.json(
            _as_json(terminal, estimate, sides) | run | {"ignored": ignored_as_json(terminal, matchup, sides)}
        )
    else:
        terminal.heading(game.title)
        _show(terminal, estimate, sides, manners, start)
        state_ignored(terminal, matchup, sides)
    return 0


def _so_far(estimate: Estimate, terminal: Terminal) -> Text:
    return t("so-far", chance=written(estimate.win(0), terminal.language))


def _as_json(terminal: Terminal, estimate: Estimate, sides: Sequence[Side]) -> dict[str, object]:
    wins = [estimate.win(number) for number in range(len(sides))]
    deaths = [estimate.any_death(number) for number in range(len(sides))]
    return {
        "method": estimate.method,
        "wins": [chance.value for chance in wins],
        "draw": estimate.win(None).value,
        "any_death": [chance.value for chance in deaths],
        "intervals": {
            "wins": list(map(interval, wins)),
            "draw": interval(estimate.win(None)),
            "any_death": list(map(interval, deaths)),
        },
        "fighters": [
            {"name": terminal.say(name), "side": number, **_outlook_as_json(estimate.outlook(id))}
            for number, side in enumerate(sides)
            for id, name, _ in members(side, number)
        ],
        "rounds": {"mean": estimate.mean_rounds, "distribution": estimate.lengths},
        "fights": estimate.fights,
    }


def _outlook_as_json(outlook: Outlook) -> dict[str, object]:
    return {
        "down": outlook.down.value,
        "dead": outlook.dead.value,
        "intervals": {"down": interval(outlook.down), "dead": interval(outlook.dead)},
        "health": outlook.severities,
        "mean_loss": outlook.mean_loss,
    }


def _show(
    terminal: Terminal, estimate: Estimate, sides: Sequence[Side], tactics: Sequence[Tactics], seed: int
) -> None:
    language = terminal.language
    for number, side in enumerate(sides):
        state_side(terminal, number, side, tactics[number])
        terminal.line((t("side-wins", chance=written(estimate.win(number), language)), f"bold {ACCENT}"))
        terminal.line(t("side-mourns", chance=written(estimate.any_death(number), language)))
        outlooks = [(name, estimate.outlook(id)) for id, name, _ in members(side, number)]
        rows = [
            (name, written(x.down, language), written(x.dead, language), figure(x.mean_loss, language))
            for name, x in outlooks
        ]
        draw_table(terminal, [("", t("column-down"), t("column-dead"), t("column-loss")), *rows])
    terminal.line()
    if estimate.win(None).value:
        terminal.line(t("draw", chance=written(estimate.win(None), language)))
    terminal.line(t("mean-rounds", rounds=figure(estimate.mean_rounds, language)))
    method = t("solved") if estimate.fights is None else t("sampled", fights=estimate.fights, seed=str(seed))
    terminal.paragraph(method, "dim")
    terminal.line()
