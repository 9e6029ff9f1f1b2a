"""Which of a game's actions give experience, money and gear, so that one command can reward a whole party."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from paravent.engine.actions.forms import Values
from paravent.engine.actions.goods import Rack
from paravent.engine.play.play import Play
from paravent.engine.words import t
from paravent.engine.world.fighter import Fighter
from paravent.engine.world.scene import AnyScene
from paravent.language import Text

_WEAPONS = Rack("weapons")


@dataclass(frozen=True)
class Grant:
    action: str
    key: str
    """The field of its form that says how much, or what."""
    settled: Values = field(default_factory=dict)
    """What its rule is told beside, such as that there is nothing to pay."""


def _hand_over(play: Play, scene: AnyScene, owner: Fighter, *, weapon: str, to: str) -> None:
    """The very row changes sheets, so a broken weapon stays broken."""
    _WEAPONS.add(scene[to], _WEAPONS.take(owner, weapon))
    play.note(None, t("loots", who=scene[to], foe=owner, name=scene.game.messages.term(weapon)))


@dataclass(frozen=True, kw_only=True)
class Spoils:
    experience: Grant | None = None
    points: Text | None = None
    """What the game calls its experience."""
    money: Grant | None = None
    gear: tuple[Grant, ...] = ()
    """Each offers a list in a `Pick`. What none of them lists goes among the belongings."""
    is_natural: Callable[[Any, str], bool] = lambda rules, name: False
    """Whether that weapon is part of a body, as fangs are."""
    hand_over: Callable[..., object] = _hand_over

    def weapons_of(self, owner: Fighter) -> list[str]:
        """Those that can be taken from it."""
        rows = getattr(owner.written_sheet(), _WEAPONS.field, ())
        names = (row if isinstance(row, str) else row.name for row in rows)
        return [name for name in names if not self.is_natural(owner.rules, name)]
