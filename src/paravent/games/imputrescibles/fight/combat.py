"""The course of a fight."""

from paravent.engine import MORALE, Combat, Play, Tactics, arrive, common
from paravent.games.imputrescibles.fight.attack import flee
from paravent.games.imputrescibles.fight.order import begin_turn
from paravent.games.imputrescibles.fight.tactics import choose_target, get_ready, go_for
from paravent.games.imputrescibles.fighter import Person, Scene, actions_for
from paravent.games.imputrescibles.house_rules import HouseRules
from paravent.games.imputrescibles.special.grip import let_go
from paravent.games.imputrescibles.words import t
from paravent.language import Text


class Brawl(Combat[Person]):
    def round_seconds(self, rules: HouseRules) -> int:
        return rules.turn_seconds

    def actions_of(self, fighter: Person) -> int:
        return actions_for(fighter.build.agility)

    def has_weapons_to_draw(self) -> bool:
        return True

    def prepare(self, play: Play, scene: Scene, fighter: Person) -> None:
        if fighter.can_act:
            get_ready(play, fighter)

    def begin_round(self, play: Play, scene: Scene) -> None:
        begin_turn(play, scene)

    def pass_turn(self, play: Play, scene: Scene, fighter: Person) -> None:
        play.note("initiative", "passes", who=fighter)
        fighter.act()

    def play_turn(self, play: Play, scene: Scene, fighter: Person, tactics: Tactics) -> None:
        target = choose_target(scene, fighter, tactics)
        if target is None:
            self.pass_turn(play, scene, fighter)
        else:
            go_for(play, scene, fighter, target)

    def go(self, play: Play, scene: Scene, fighter: Person, place: str) -> None:
        fighter.act()
        let_go(play, fighter)
        fighter.target = None
        arrive(play, fighter, place)

    def flee(self, play: Play, scene: Scene, fighter: Person) -> None:
        play.note(MORALE, common("loses-heart", who=fighter))
        flee(play, scene, fighter)

    def tags(self, scene: Scene, fighter: Person) -> list[Text]:
        arm = fighter.in_hand()
        if arm.is_firearm:
            return [t("tag-firearm", who=fighter, weapon=arm.label, left=fighter.shots_left(arm))]
        return [] if arm is fighter.build.fists else [arm.label]
