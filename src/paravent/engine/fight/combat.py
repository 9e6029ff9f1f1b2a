"""The course of a fight: who comes and goes, turns, and rounds."""

from collections.abc import Container, Iterable, Sequence
from typing import Any, Generic, TypeVar

from mypy_extensions import mypyc_attr

from paravent.engine.fight.morale import can_run, count_comrades, has_lost_heart
from paravent.engine.fight.tactics import PLAIN, Tactics, life_to_save, target_for, worth_attacking
from paravent.engine.places.reach import step_towards
from paravent.engine.places.walking import arrive
from paravent.engine.play.play import Play
from paravent.engine.powers.conditions import end_with_the_fight
from paravent.engine.powers.tactics import best_power
from paravent.engine.powers.ticking import elapse, start_with_next_round, wear_off
from paravent.engine.powers.triggers import close_action, open_round
from paravent.engine.powers.uses import renew_uses
from paravent.engine.rule_index import CONDITIONS, MORALE, PLACES
from paravent.engine.words import t
from paravent.engine.world.fighter import Fighter
from paravent.engine.world.frozen import Id
from paravent.engine.world.scene import Scene
from paravent.language import Text

FighterT = TypeVar("FighterT", bound=Fighter)


@mypyc_attr(allow_interpreted_subclasses=True)
class Combat(Generic[FighterT]):
    """A game overrides the methods down to `tags`. As they stand, they make a bare turn tracker."""

    def __init__(self, turn_rule: str = "turn-tracker", simultaneous: bool = False) -> None:
        self.turn_rule = turn_rule
        """The rule that refuses an action out of turn."""
        self.simultaneous = simultaneous
        """Whether all declare in any order, and `end_round` settles it."""

    def round_seconds(self, rules: Any) -> int:
        return 6

    def actions_of(self, fighter: FighterT) -> int:
        """How many it gets in a round, as on arriving in the middle of one."""
        return 1

    def has_weapons_to_draw(self) -> bool:
        """Whether `prepare` does anything, so that the GM is asked if it goes for the heroes too."""
        return False

    def prepare(self, play: Play, scene: Scene[FighterT], fighter: FighterT) -> None:
        """What tactics have it do for free before the first round, such as drawing. It rolls nothing."""

    def begin_round(self, play: Play, scene: Scene[FighterT]) -> None:
        """Gives out ranks and actions. `scene.round` is the new round's number, and nobody has had a go."""
        for fighter in scene.fighters():
            fighter.actions = self.actions_of(fighter)

    def end_round(self, play: Play, scene: Scene[FighterT]) -> None:
        """Includes whatever `round_seconds` of game time do to anyone, such as bleeding."""

    def pass_turn(self, play: Play, scene: Scene[FighterT], fighter: FighterT) -> None:
        fighter.act()

    def play_turn(self, play: Play, scene: Scene[FighterT], fighter: FighterT, tactics: Tactics) -> None:
        """Chooses a move and makes it, through the same rules as the game's actions.

        It uses up the fighter's go, brings nobody's forward, and only passes when no foe is left.
        """
        self.pass_turn(play, scene, fighter)

    def declare_something_else(self, play: Play, fighter: FighterT, improvisation: Any) -> bool:
        """Whether it keeps an `Improvisation` for `end_round` to `carry_out`. If not, it is made at once."""
        return False

    def go(self, play: Play, scene: Scene[FighterT], fighter: FighterT, place: str) -> None:
        """Spends an action on following one way."""
        fighter.act()
        arrive(play, fighter, place)

    def flee(self, play: Play, scene: Scene[FighterT], fighter: FighterT) -> None:
        """Having lost heart, it tries to get away."""
        play.note(MORALE, t("runs-away", who=fighter))
        fighter.give_up()

    def give_first_aid(self, play: Play, scene: Scene[FighterT], carer: FighterT, patient: FighterT) -> None:
        """Spends its turn on that. Only a game whose fighters have `odds_of_saving` is asked to."""
        raise NotImplementedError

    def may_cut_in(self, scene: Scene[FighterT], fighter: FighterT) -> bool:
        """Whether it may act now though it is not its turn."""
        return False

    def aftermath(self, play: Play, scene: Scene[FighterT], tended: set[int]) -> None:
        """Plays out the dying once a forecast's fight is over. Only the sides in `tended` get first aid."""

    def tags(self, scene: Scene[FighterT], fighter: FighterT) -> Iterable[Text]:
        """A few words beside it in the tracker, for the GM and its own party."""
        return ()

    def take_turn(self, play: Play, scene: Scene[FighterT], fighter: FighterT, tactics: Tactics) -> None:
        """`play_turn`, unless it has lost heart, a life is to be saved, or a power pays better."""
        if scene.has_morale and not self.simultaneous and has_lost_heart(fighter):
            self.break_off(play, scene, fighter)
            return
        patient = life_to_save(scene, fighter) if scene.dying and tactics is not PLAIN else None
        if patient is not None:
            self.give_first_aid(play, scene, fighter, patient)
            return
        if fighter.repertoire.actions:
            best = best_power(fighter, target_for(scene, fighter, tactics), tactics is PLAIN)
            if best is not None:
                scene.game.casting.use(play, scene, fighter, best[0], best[1])
                return
        if scene.has_places and not worth_attacking(scene, fighter):
            self.close_in(play, scene, fighter)
        else:
            self.play_turn(play, scene, fighter, tactics)

    def break_off(self, play: Play, scene: Scene[FighterT], fighter: FighterT) -> None:
        if can_run(scene, fighter):
            self.flee(play, scene, fighter)
        else:
            play.note(MORALE, t("surrenders", who=fighter))
            fighter.give_up()

    def _rout(self, play: Play, scene: Scene[FighterT]) -> None:
        """Where all act at once, hearts are lost together, once the blows have landed."""
        if not scene.is_decided():
            for fighter in [
                x for x in scene.standing() if x.can_act and not x.is_hidden and has_lost_heart(x)
            ]:
                self.break_off(play, scene, fighter)

    def close_in(self, play: Play, scene: Scene[FighterT], fighter: FighterT) -> None:
        """With no foe in reach, it walks towards the nearest, or else waits."""
        place = step_towards(scene, fighter, scene.foes_of(fighter)) if fighter.can_move else None
        if place is not None:
            self.go(play, scene, fighter, place)
        else:
            play.note(PLACES, t("reaches-nobody", who=fighter))
            play.unwritten(lambda: self.pass_turn(play, scene, fighter))

    def may_act(self, scene: Scene[FighterT], fighter: FighterT) -> bool:
        if not scene.round or not fighter.can_act or not fighter.stands:
            return False
        return self.simultaneous or self.may_cut_in(scene, fighter) or scene.active() is fighter

    def start(self, scene: Scene[FighterT], sides: Sequence[Iterable[Id]]) -> None:
        """Round 0: everyone is in place, and nobody has acted."""
        scene.round = 0
        places = [(side, scene[id]) for side, ids in enumerate(sides) for id in ids]
        for rank, (side, fighter) in enumerate(places):
            fighter.withdraw()
            fighter.take_side(side)
            fighter.rank = rank
            renew_uses(fighter)

    def join(self, scene: Scene[FighterT], newcomer: FighterT, side: int) -> None:
        """Last in the order, so that the turn stays where it is."""
        active, ranks = scene.active(), [each.rank + 1 for each in scene.fighters()]
        newcomer.withdraw()
        newcomer.take_side(side)
        newcomer.rank = max(ranks) if ranks else 0
        if active is not None or (self.simultaneous and scene.round):
            newcomer.actions = self.actions_of(newcomer)
        if active is not None:
            newcomer.lap = active.lap

    def get_ready(self, play: Play, scene: Scene[FighterT], ids: Container[Id]) -> None:
        """Has tactics `prepare` these fighters, if the first round is still to come."""
        if scene.round == 0 and self.has_weapons_to_draw():
            for fighter in scene.standing():
                if fighter.id in ids:
                    self.prepare(play, scene, fighter)

    def end_turn(self, play: Play, fighter: Fighter, lap: int, actions: int) -> None:
        """After any move, given what the fighter had before it. Waiting and free moves are no turn."""
        scene: Scene[FighterT] = fighter.scene
        if scene.has_powers:
            close_action(play, scene)
        if fighter.lap != lap and not self.simultaneous:
            fighter.precedence = 0
            if fighter.conditions and fighter.actions < actions:
                wear_off(play, fighter)
                close_action(play, scene)
        if scene.fresh:
            scene.fresh.clear()

    def next_round(self, play: Play, scene: Scene[FighterT]) -> None:
        number = scene.round or 0
        if number:
            self.end_round(play, scene)
            close_action(play, scene)
            if scene.has_morale and self.simultaneous:
                self._rout(play, scene)
            seconds = self.round_seconds(scene.rules)
            has_conditions = False
            for fighter in scene.everyone:
                if fighter.conditions:
                    has_conditions = True
                    if self.simultaneous or _has_lost_its_turn(fighter):
                        wear_off(play, fighter)
                fighter.lap = fighter.precedence = 0
            if self.simultaneous and scene.fresh:
                start_with_next_round(scene, seconds)
            if has_conditions:
                elapse(play, scene, seconds)
            else:
                scene.clock += seconds
            close_action(play, scene)
        scene.round = number + 1
        if scene.has_morale:
            count_comrades(scene)
        if scene.has_powers:
            open_round(play, scene)
        self.begin_round(play, scene)
        if scene.fresh:
            scene.fresh.clear()
        for fighter in scene.everyone:
            if not fighter.can_act and fighter.stands:
                play.note(CONDITIONS, t("prevented", who=fighter))

    def finish(self, play: Play, scene: Scene[FighterT]) -> None:
        scene.round = None
        for fighter in scene.everyone:
            fighter.withdraw()
            renew_uses(fighter)
            end_with_the_fight(play, fighter)


def _has_lost_its_turn(fighter: Fighter) -> bool:
    if fighter.stands:
        return fighter.actions > 0 and not fighter.can_act
    return fighter.lap == 0
