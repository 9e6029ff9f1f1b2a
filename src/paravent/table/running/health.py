"""Changes of health, found by comparing two states, so that no command can leave one out."""

from collections.abc import Iterable

from paravent.engine import Game, Id, Severity, Status
from paravent.engine.play.lines import GaugeChange, HealthLine
from paravent.language import Text, Who
from paravent.table.state import State
from paravent.table.words import t


def health_lines(
    game: Game, before: State, after: State, ids: Iterable[Id] | None = None
) -> list[HealthLine]:
    """Of those who are at the table in both states. By default, all of them."""
    old, new, lines = before.world, after.world, []
    for id in new.characters if ids is None else ids:
        if id in old.characters and id in new.characters:
            was, now = game.status_of(old, id), game.status_of(new, id)
            gauges = _gauge_changes(was, now)
            if gauges or was.word != now.word:
                falls = now.severity in (Severity.DOWN, Severity.DEAD)
                lines.append(HealthLine(who=id, before=was.word, after=now.word, gauges=gauges, falls=falls))
    return lines


def _gauge_changes(was: Status, now: Status) -> tuple[GaugeChange, ...]:
    old, new = (
        {x.label: (x.value, x.maximum) for x in status.gauges if x.is_health} for status in (was, now)
    )
    return tuple(GaugeChange(x, old.get(x), new.get(x)) for x in old | new if old.get(x) != new.get(x))


def health_text(line: HealthLine, numbers: bool = True) -> Text | None:
    """`None` where nothing is left to say without the numbers."""
    changes = [t("health-turns", before=line.before, after=line.after)] if line.before != line.after else []
    changes += map(_gauge_text, line.gauges if numbers else ())
    return t("health-changed", who=Who(line.who), changes=tuple(changes)) if changes else None


def _gauge_text(change: GaugeChange) -> Text:
    before, after = change.before, change.after
    if before and after and before[1] == after[1]:
        return t("gauge-moves", gauge=change.label, before=before[0], after=after[0])
    was, now = (t("out-of", value=x[0], maximum=x[1]) if x else "—" for x in (before, after))
    return t("gauge-moves", gauge=change.label, before=was, after=now)
