"""The course of a fight."""

from typing import Any

from paravent.engine import (
    OUTSIDE,
    PLACES,
    REACH,
    Combat,
    Play,
    Tactics,
    arrive_together,
    carry_out,
    common,
    usual_foe,
)
from paravent.games.simulacres.character import Plan
from paravent.games.simulacres.fight.attack import settle
from paravent.games.simulacres.fight.defence import is_cut_off
from paravent.games.simulacres.fight.order import DEFEND, Order
from paravent.games.simulacres.fight.tactics import give_an_order, stand_on_guard
from paravent.games.simulacres.fighter import Figure, Scene
from paravent.games.simulacres.health.aftermath import aftermath
from paravent.games.simulacres.health.first_aid import give_first_aid
from paravent.games.simulacres.house_rules import HouseRules
from paravent.games.simulacres.words import t
from paravent.language import Text


class Melee(Combat[Figure]):
    def round_seconds(self, rules: HouseRules) -> int:
        return rules.passe_seconds

    def begin_round(self, play: Play, scene: Scene) -> None:
        for each in scene.everyone:
            if each.side != OUTSIDE and not each.busy and not (each.order and each.order.spell):
                each.actions, each.order = 1, None

    def end_round(self, play: Play, scene: Scene) -> None:
        for each in scene.everyone:
            order = each.order
            if order is not None and order.improvisation is not None and each.can_act and each.stands:
                carry_out(play, each, order.improvisation)
        if scene.has_places:
            self._settle_across_places(play, scene)
        else:
            settle(play, scene)

    def _settle_across_places(self, play: Play, scene: Scene) -> None:
        """A PNJ with no order closes in. Those who walk arrive after the blows, unless they are held."""
        for each in scene.standing():
            order, target = each.order, scene.characters.get(each.target or "")
            if each.is_hidden or not each.can_act:
                continue
            if order is None and each.actions and each.is_npc and usual_foe(scene, each) is None:
                self.close_in(play, scene, each)
            elif order is not None and order.attacks and target is not None and is_cut_off(each, target):
                play.note(REACH, common("lost-reach", who=each, target=target))
        walkers = [(x, x.order.heading) for x in scene.everyone if x.order is not None and x.order.heading]
        settle(play, scene)
        held = {each.prey for each in scene.everyone}
        arrive_together(play, [(walker, place) for walker, place in walkers if walker.id not in held])

    def go(self, play: Play, scene: Scene, fighter: Figure, place: str) -> None:
        play.require(not fighter.busy, "passe", "passe-is-lost", who=fighter)
        play.note(PLACES, common("declares-move", who=fighter, place=place))
        fighter.declare(Order(Plan(attacks=False, heading=place)))
        play.paid()

    def declare_something_else(self, play: Play, fighter: Figure, improvisation: Any) -> bool:
        play.require(not fighter.busy, "passe", "passe-is-lost", who=fighter)
        fighter.declare(Order(Plan(attacks=False, improvisation=improvisation)))
        return True

    def pass_turn(self, play: Play, scene: Scene, fighter: Figure) -> None:
        stand_on_guard(play, fighter, DEFEND)

    def play_turn(self, play: Play, scene: Scene, fighter: Figure, tactics: Tactics) -> None:
        give_an_order(play, scene, fighter, tactics)

    def take_turn(self, play: Play, scene: Scene, fighter: Figure, tactics: Tactics) -> None:
        if fighter.busy:
            give_an_order(play, scene, fighter, tactics)
        else:
            super().take_turn(play, scene, fighter, tactics)

    def give_first_aid(self, play: Play, scene: Scene, carer: Figure, patient: Figure) -> None:
        give_first_aid(play, scene, carer, patient=patient.id, modifier=0)

    def aftermath(self, play: Play, scene: Scene, tended: set[int]) -> None:
        aftermath(play, scene, tended)

    def tags(self, scene: Scene, fighter: Figure) -> list[Text]:
        if not fighter.stands:
            return []
        tags, order, target = [], fighter.order, scene.characters.get(fighter.target or "")
        if order and order.attacks:
            tags += [t("tag-attacks", who=target.who)] if target else []
        elif order and order.intent:
            power, passes = t.term(order.intent.power), order.intent.passes
            tags.append(t("tag-concentrates", name=power, passes=passes) if passes else power)
        elif order and order.improvisation:
            tags.append(common("verbatim", words=order.improvisation.text))
        elif order and order.heading:
            tags.append(common("tag-heading", place=order.heading))
        elif fighter.busy or order:
            tags.append(t("tag-busy" if fighter.busy else "tag-defends"))
        elif fighter.is_hidden:
            tags.append(t("tag-lurks"))
        return [*tags, t("tag-held")] if any(x.prey == fighter.id for x in scene.everyone) else tags
