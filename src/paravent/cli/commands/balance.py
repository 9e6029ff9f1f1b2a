"""`paravent balance`."""

import re
from dataclasses import replace

from paravent.cli.input.fighters import Group, matchup_of, read_house_rules, read_side, read_tactics
from paravent.cli.input.library import rules_and_models
from paravent.cli.input.parsing import FlagValue, Output, UsageError
from paravent.cli.input.values import read_action, read_game
from paravent.cli.output.chances import (
    draw_table,
    ignored_as_json,
    interval,
    state_ignored,
    state_side,
    written,
)
from paravent.cli.output.progress import read_seed, read_workers, wait_for
from paravent.cli.output.terminal import ACCENT, Terminal
from paravent.cli.words import t
from paravent.engine.world.fighter import FOES, PARTY
from paravent.forecast import balancing
from paravent.forecast.balancing import Balance, Danger
from paravent.forecast.estimate import Chance
from paravent.forecast.matchup import MOST_FIGHTERS, Matchup, require_size
from paravent.language import InvalidInputError


def balance(
    game_id: str | None = None,
    /,
    *,
    party: str | None = None,
    foe: str | None = None,
    risk: FlagValue = "10",
    danger: str = Danger.DEATH.value,
    tactics: tuple[str, ...] = (),
    seed: FlagValue = None,
    workers: FlagValue = None,
    option: tuple[str, ...] = (),
    rules: str | None = None,
    library: bool = False,
    data: str | None = None,
    terminal: Output,
) -> int:
    game = read_game(game_id)
    if foe is None:
        raise UsageError(t("missing-foe", known=tuple(game.foes)))
    house_rules, models = rules_and_models(game, read_house_rules(game, rules, option), library, data)
    heroes = read_side(game, house_rules, models, ",".join(game.party) if party is None else party)
    kind, *others = read_side(game, house_rules, models, foe)
    if others or kind.count > 1:
        raise UsageError(t("one-kind-of-foe", given=foe[:80]))
    manners, pool, start = read_tactics(tactics, 2), read_workers(workers), read_seed(seed)
    headcount = sum(group.count for group in heroes)
    require_size(headcount + 1)

    def against(count: int) -> Matchup:
        return matchup_of(game, house_rules, [heroes, [replace(kind, count=count)]], manners)

    feared = Danger(read_action(danger, *(each.value for each in Danger)))
    trials = balancing.balance(against, MOST_FIGHTERS - headcount, feared, _read_risk(risk), pool, start)
    found = wait_for(trials, lambda news: t("trying", count=len(news.estimates)), game, pool, terminal)
    if terminal.wants_json:
        left_out = ignored_as_json(terminal, against(1), [heroes, [kind]])
        terminal.json(_as_json(found) | {"seed": start, "tactics": manners, "ignored": left_out})
    else:
        terminal.heading(game.title)
        state_side(terminal, PARTY, heroes, manners[PARTY])
        state_side(terminal, FOES, [kind], manners[FOES])
        _show(terminal, found, kind, start)
        state_ignored(terminal, against(1), [heroes, [kind]])
    return 0


def _read_risk(typed: str | None) -> float:
    match = re.fullmatch(r"\s*([0-9]{1,2}(?:[.,][0-9]{1,6})?)\s*%?\s*", typed or "")
    if not match:
        raise InvalidInputError(t("not-a-risk", given=str(typed)[:80]))
    return float(match[1].replace(",", ".")) / 100


def _as_json(found: Balance) -> dict[str, object]:
    risks = {count: found.danger.risk(estimate) for count, estimate in found.estimates.items()}
    return {
        "proposal": found.proposal,
        "danger": found.danger,
        "limit": found.limit,
        "counts": [
            {
                "count": count,
                "risk": x.value,
                "interval": interval(x),
                "fights": found.estimates[count].fights,
            }
            for count, x in risks.items()
        ],
    }


def _show(terminal: Terminal, found: Balance, kind: Group, seed: int) -> None:
    language = terminal.language
    rows = [
        (
            f"{count} ✓" if count == found.proposal else str(count),
            written(found.danger.risk(estimate), language),
            written(estimate.win(PARTY), language),
        )
        for count, estimate in found.estimates.items()
    ]
    terminal.line()
    draw_table(terminal, [(t("column-foes"), t(f"danger-{found.danger}"), t("column-win")), *rows])
    terminal.line()
    limit = written(Chance(*[found.limit] * 3), language)
    why = "likely-defeat" if found.is_held_by_defeat else "proposal" if found.proposal else "one-too-many"
    verdict = t(why, count=found.proposal, name=kind.name, limit=limit)
    terminal.paragraph(verdict, f"bold {ACCENT}")
    terminal.paragraph(t("intervals", seed=str(seed)), "dim")
    terminal.line()
