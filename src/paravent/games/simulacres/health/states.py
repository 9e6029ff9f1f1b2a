"""The states that a character's health can be in."""

from typing import Final

from paravent.engine import Severity
from paravent.games.simulacres.words import t
from paravent.language import Text


class State:
    def __init__(self, name: str, severity: Severity, rule: str = "gauges") -> None:
        self.label: Text = t(f"condition-{name}")
        self.severity = severity
        self.rule = rule
        self.can_act: bool = severity not in (Severity.DOWN, Severity.DEAD)


UNHURT: Final = State("unhurt", Severity.WELL)
HURT: Final = State("hurt", Severity.HURT)
BADLY_HURT: Final = State("badly-hurt", Severity.GRAVE)
SHOCKED: Final = State("shocked", Severity.GRAVE)
UNCONSCIOUS: Final = State("unconscious", Severity.DOWN)
COMA: Final = State("coma", Severity.DOWN, "malaise")
STABILISED: Final = State("stabilised", Severity.DOWN, "treatment")
DYING: Final = State("dying", Severity.DOWN, "zone-out")
DEAD: Final = State("dead", Severity.DEAD)
