"""The course of a fight."""

from typing import Any

from paravent.engine import Combat, Play, Tactics, arrive
from paravent.games.evolution.fight.aftermath import aftermath
from paravent.games.evolution.fight.order import ROUND_SECONDS, begin_round, end_round
from paravent.games.evolution.fight.tactics import play_turn
from paravent.games.evolution.fight.turns import create_opening, may_cut_in, spend, step_in
from paravent.games.evolution.fighter import Person, Scene
from paravent.games.evolution.health.care import first_aid
from paravent.games.evolution.house_rules import HouseRules
from paravent.games.evolution.words import t
from paravent.language import Text


class Rounds(Combat[Person]):
    def round_seconds(self, rules: HouseRules) -> int:
        return ROUND_SECONDS

    def actions_of(self, fighter: Person) -> int:
        return fighter.build.speed

    def begin_round(self, play: Play, scene: Scene) -> None:
        begin_round(play, scene)

    def end_round(self, play: Play, scene: Scene) -> None:
        end_round(play, scene)

    def pass_turn(self, play: Play, scene: Scene, fighter: Person) -> None:
        create_opening(play, scene, fighter)

    def play_turn(self, play: Play, scene: Scene, fighter: Person, tactics: Tactics) -> None:
        play_turn(play, scene, fighter, tactics)

    def declare_something_else(self, play: Play, fighter: Person, improvisation: Any) -> bool:
        """It is made at once. Like any action it ends a guard, and only a check gains from an opening."""
        step_in(play, fighter.scene, fighter)
        fighter.on_guard = False
        if improvisation.check is None:
            fighter.opening = 0
        return False

    def go(self, play: Play, scene: Scene, fighter: Person, place: str) -> None:
        step_in(play, scene, fighter)
        spend(fighter)
        arrive(play, fighter, place)

    def give_first_aid(self, play: Play, scene: Scene, carer: Person, patient: Person) -> None:
        first_aid(play, scene, carer, patient=patient.id)

    def may_cut_in(self, scene: Scene, fighter: Person) -> bool:
        return may_cut_in(fighter, scene.active())

    def aftermath(self, play: Play, scene: Scene, tended: set[int]) -> None:
        aftermath(play, scene, tended)

    def tags(self, scene: Scene, fighter: Person) -> list[Text]:
        states = {
            "tag-declared": fighter.declared > 0,
            "tag-stealing": fighter.stealing,
            "tag-on-guard": fighter.on_guard and fighter.stands,
            "tag-raging": fighter.raging,
            "tag-bleeding": fighter.is_bleeding(),
        }
        opening = t("tag-opening", bonus=fighter.build.openings[fighter.opening])
        return ([opening] if fighter.opening else []) + [t(tag) for tag, holds in states.items() if holds]
