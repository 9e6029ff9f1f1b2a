"""First aid: who needs it, and what a try takes."""

from collections.abc import Iterator
from typing import Any

from paravent.engine import (
    Action,
    Form,
    Id,
    Offer,
    Play,
    Values,
    are_allies,
    can_tend,
    nonzero,
    patient_field,
    require_bedside,
    require_free,
)
from paravent.games.simulacres.checks.circumstances import bonuses, modifier_of
from paravent.games.simulacres.checks.energies import commit
from paravent.games.simulacres.checks.forms import MODIFIER, spending_fields
from paravent.games.simulacres.checks.presets import PRESETS
from paravent.games.simulacres.checks.rolling import roll_test
from paravent.games.simulacres.fighter import Figure, Scene
from paravent.games.simulacres.health.recovery import let_pass
from paravent.games.simulacres.health.states import DEAD, DYING
from paravent.games.simulacres.health.wounds import is_fresh, treat
from paravent.games.simulacres.words import t


def _needs_aid(patient: Figure) -> bool:
    is_hurt = patient.state is not DEAD and patient.missing(patient.pv) > 0
    return patient.state is DYING or (is_hurt and is_fresh(patient))


def give_first_aid(
    play: Play, scene: Scene, actor: Figure, *, patient: Id, modifier: int, **spending: Any
) -> None:
    rules, hurt = scene.rules, scene[patient]
    actor.require_able(play, actor.build.aid)
    require_free(play, actor, "acting")
    require_bedside(play, actor, hurt)
    play.require(hurt is not actor, "first-aid-effect", "no-aid-to-oneself")
    play.require(_needs_aid(hurt), "first-aid-effect", "aid-is-no-use", who=hurt)
    spent, was_dying = commit(play, actor, actor.build.aid, spending), hurt.state is DYING
    if scene.round:
        lost = "passe-is-lost" if actor.is_in_the_fight else "helps-once-a-passe"
        play.require(not actor.busy, "passe", lost, who=actor)
        actor.give_up_the_passe()
    check = actor.aid_check(hurt, nonzero(modifier_of(modifier), *bonuses(spent)))
    succeeded = roll_test(play, actor, "first-aid", check, against=hurt).succeeded
    play.note("first-aid", "aid-works" if succeeded else "aid-fails", who=actor, patient=hurt)
    treat(play, hurt, succeeded)
    if was_dying and not scene.round:
        # With no fight to count the passes, a try on the dying takes its own.
        play.note("treatment", "a-passe-goes-by")
        let_pass(play, scene, rules.passe_seconds)


def _patients(scene: Scene, healer: Figure) -> list[Figure]:
    """Its own who need it: first those with the least time to live, then the most hurt."""
    needy = (x for x in scene.others(healer) if not x.is_hidden and are_allies(healer, x) and _needs_aid(x))
    return sorted(
        (x for x in needy if can_tend(healer, x)),
        key=lambda x: (x.state is not DYING, x.seconds_to_live(), -x.missing(x.pv)),
    )


def _form(scene: Scene, actor: Figure, given: Values) -> Form:
    likely = _patients(scene, actor)
    return patient_field(scene, likely, likely), *spending_fields(actor, given), MODIFIER


def _offers(scene: Scene, actor: Figure) -> Iterator[Offer]:
    """The dying have only a few passes left, so helping them is one tap among a fighter's moves."""
    if not (actor.build.knows_aid and actor.can_fight() and actor.can_act) or (scene.round and actor.busy):
        return
    if patients := _patients(scene, actor):
        yield Offer(ACTION.id, ACTION.label, opens_form=True, urgent=True, folded=True)
    for ally in patients:
        if ally.state is DYING:
            yield Offer(ACTION.id, t("rescue", who=ally.who), {"patient": ally.id}, ACTION.label, priority=-1)


ACTION = Action("first-aid", PRESETS["first-aid"].label, give_first_aid, _form, _offers)
