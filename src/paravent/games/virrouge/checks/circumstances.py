"""What the GM adds to a check."""

from paravent.engine import Modifier
from paravent.games.virrouge.words import t


def situation(modifier: int, roleplay: int = 0) -> tuple[Modifier, ...]:
    circumstances = (Modifier(modifier, t("circumstances-source"), "check"),) if modifier else ()
    return (*circumstances, Modifier(roleplay, t("roleplay-source"), "check")) if roleplay else circumstances
