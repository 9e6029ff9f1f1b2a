"""The doors that every hit, every loss and gain of health, and every defence goes through.

What holds in all games goes here. What armour stops, and what a wound does, is each game's own.
"""

from mypy_extensions import mypyc_attr

from paravent.engine.fight.confirming import AS_ROLLED, confirm
from paravent.engine.play.play import Open, Play
from paravent.engine.powers.repertoire import WOUNDS, Borne
from paravent.engine.powers.wards import NO_TAGS, ward_against
from paravent.engine.rule_index import CONDITIONS
from paravent.engine.words import t
from paravent.engine.world.fighter import Fighter
from paravent.engine.world.scene import Scene
from paravent.language import Text


@mypyc_attr(allow_interpreted_subclasses=True)
class Hit:
    """A blow that got through. A game's own class says what else its armour needs, and how it stops it."""

    def __init__(
        self,
        attacker: Fighter | None,
        target: Fighter,
        damage: int,
        margin: int = 0,
        tags: frozenset[str] = NO_TAGS,
        gauge: str = WOUNDS,
    ) -> None:
        self.attacker = attacker
        self.target = target
        self.damage = damage
        """Before any armour."""
        self.margin = margin
        self.tags = tags
        self.gauge = gauge
        self.ignores_armour = False

    def inflict(self, play: Play) -> int:
        """Takes off the target's armour, and `harm`s it with the rest. Gives the points lost."""
        return harm(play, self.target, self.damage, self.gauge)

    def soften(self, points: int) -> None:
        self.damage = max(self.damage - points, 0)

    def settle_at(self, points: int) -> None:
        """The GM has said what it takes."""
        self.damage, self.ignores_armour = points, True

    def summary(self) -> Text:
        return t("damage-points", points=Open(self.damage))


def deal(play: Play, hit: Hit) -> int:
    """Past the GM's say, then the target's conditions, then its armour. Rules call `land`, never this."""
    attacker, target, ruling = hit.attacker, hit.target, AS_ROLLED
    if target.is_watched or (attacker is not None and attacker.is_watched):
        ruling = confirm(play, attacker, target, hit.summary(), hit.damage)
    if ruling == 0:
        return 0
    if ruling != AS_ROLLED:
        hit.settle_at(ruling)
    elif target.conditions and not _gets_through(play, hit):
        return 0
    lost = hit.inflict(play)
    if lost and target.repertoire.powers:
        target.last_hit = hit
    return lost


def _gets_through(play: Play, hit: Hit) -> bool:
    target = hit.target
    ward = ward_against(target, hit.tags)
    if ward is not None:
        play.note(CONDITIONS, t("unharmed", who=target))
        _explain(play, ward, t("immune-by", who=target, name=ward.label))
        return False
    for each in target.conditions:
        if each.protection and each.counts_against(hit.tags):
            message = "protected-by" if each.protection > 0 else "exposed-by"
            _explain(play, each, t(message, who=target, name=each.label, points=abs(each.protection)))
            hit.soften(each.protection)
    return True


def _explain(play: Play, borne: Borne, text: Text) -> None:
    play.confide(borne.shown_to, CONDITIONS, text)


def harm(play: Play, victim: Fighter, points: int, gauge: str = WOUNDS) -> int:
    """Points lost for any cause, past all armour. Gives how many really were."""
    lost = victim.lose(play, points, gauge)
    victim.reckon()
    if (gauge == WOUNDS or not victim.stands) and victim.seconds_to_live():
        scene: Scene[Fighter] = victim.scene
        scene.count_as_dying(victim)
    return lost


def heal(play: Play, patient: Fighter, points: int, gauge: str = WOUNDS) -> int:
    regained = patient.regain(play, points, gauge)
    patient.reckon()
    return regained


def may_defend(defender: Fighter) -> bool:
    return defender.can_defend and defender.stands
