"""What conditions do to an attack: its check, who is worth striking, and the damage that gets through."""

from typing import Any, Final, TypeVar

from paravent.engine.play.play import Play
from paravent.engine.powers.repertoire import Borne
from paravent.engine.rolls.working import Modifier
from paravent.engine.rule_index import CONDITIONS
from paravent.engine.words import t
from paravent.engine.world.fighter import Fighter

CheckT = TypeVar("CheckT")

NO_TAGS: Final[frozenset[str]] = frozenset()


def aimed(check: CheckT, attacker: Fighter, target: Fighter, tags: frozenset[str]) -> CheckT:
    """An attack's check, with what weighs on the attacks of the one and on those against the other."""
    if not attacker.conditions and not target.conditions:
        return check
    modifiers: tuple[Modifier, ...] = ()
    for each in attacker.conditions:
        modifiers += each.attacks
    for each in target.conditions:
        if each.counts_against(tags):
            modifiers += each.attacked
    plain: Any = check
    modified: CheckT = plain.under(modifiers) if modifiers else check
    return modified


def ward_against(target: Fighter, tags: frozenset[str]) -> Borne | None:
    """The condition that makes it immune to such a blow."""
    for each in target.conditions:
        if each.is_immune and each.counts_against(tags):
            return each
    return None


def is_vain(target: Fighter, tags: frozenset[str]) -> bool:
    """Whether tactics know better than to strike so. A player is not told of a foe's immunity by an offer."""
    if not target.conditions:
        return False
    return not target.is_sealed and ward_against(target, tags) is not None


def is_beyond(attacker: Fighter, target: Fighter) -> bool:
    """Whether none of the attacker's weapons would hurt it."""
    if not target.conditions:
        return False
    for tags in attacker.blow_tags():  # noqa: SIM110
        if not is_vain(target, tags):
            return False
    return True


def require_free(play: Play, who: Fighter, doing: str) -> None:
    """`doing` is `acting`, `defending` or `moving`."""
    for each in who.conditions:
        if doing in each.prevents:
            cause = (
                t("prevented", who=who)
                if each.shown_to == "gm"
                else t("prevented-by", who=who, name=each.label)
            )
            play.require(False, CONDITIONS, cause)
            return
