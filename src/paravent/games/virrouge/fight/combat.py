"""The course of a fight."""

from paravent.engine import Combat, Play, Tactics, target_for
from paravent.games.virrouge.character import TURN_SECONDS
from paravent.games.virrouge.fight.order import begin_turn
from paravent.games.virrouge.fight.tactics import go_for
from paravent.games.virrouge.fighter import Person, Scene
from paravent.games.virrouge.health import bleeding
from paravent.games.virrouge.health.first_aid import stabilise
from paravent.games.virrouge.house_rules import HouseRules
from paravent.games.virrouge.words import t
from paravent.language import Signed, Text


class Skirmish(Combat[Person]):
    def round_seconds(self, rules: HouseRules) -> int:
        return TURN_SECONDS

    def begin_round(self, play: Play, scene: Scene) -> None:
        begin_turn(play, scene)

    def end_round(self, play: Play, scene: Scene) -> None:
        bleeding.bleed_for_a_turn(play, scene.everyone)

    def play_turn(self, play: Play, scene: Scene, fighter: Person, tactics: Tactics) -> None:
        target = target_for(scene, fighter, tactics)
        if target is None:
            self.pass_turn(play, scene, fighter)
        else:
            go_for(play, scene, fighter, target, tactics)

    def give_first_aid(self, play: Play, scene: Scene, carer: Person, patient: Person) -> None:
        stabilise(play, scene, carer, target=patient.id)

    def aftermath(self, play: Play, scene: Scene, tended: set[int]) -> None:
        bleeding.aftermath(play, scene, tended)

    def tags(self, scene: Scene, fighter: Person) -> list[Text]:
        tags = (
            (fighter.defenceless, t("tag-defenceless")),
            (fighter.winded, t("tag-winded")),
            (fighter.goes_first, t("tag-goes-first")),
            (fighter.off_balance, t("tag-off-balance", penalty=Signed(fighter.rules.off_balance_penalty))),
        )
        return [tag for holds, tag in tags if holds and fighter.can_fight()]
