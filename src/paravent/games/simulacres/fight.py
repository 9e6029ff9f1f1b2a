"""The game's way of fighting: no initiative, and one passe d'armes for everyone."""

from collections.abc import Iterator
from dataclasses import replace

from paravent.engine import Play
from paravent.engine.world.hashing import changed, remembered
from paravent.games.simulacres import declaring, first_aid, passe
from paravent.games.simulacres.aftermath import aftermath
from paravent.games.simulacres.character import Character, World
from paravent.games.simulacres.stance import Stance
from paravent.games.simulacres.words import t
from paravent.language import Text


def begin_round(play: Play, world: World) -> World:
    ready = [
        each.having(each.sheet, each.vitals, stance)
        for each in world.characters.values()
        if not each.stance.actions and (stance := _ready(each.stance))
    ]
    return world.put(*ready) if ready else world


@remembered
def _ready(stance: Stance) -> Stance | None:
    """`None` for one that stays as it is."""
    if stance.side is None:
        return Stance() if stance.busy else None  # It gave first aid from outside the fight.
    return None if stance.busy else changed(stance, actions=1, plan=None)


def tags(world: World, character: Character) -> Iterator[Text]:
    stance = character.stance
    if not passe.PASSE.stands(world, character):
        return
    if stance.plan and stance.plan.attacks:
        if target := world.characters.get(stance.target or ""):
            yield t("tag-attacks", who=target.who)
    elif stance.busy or stance.plan:
        yield t("tag-busy" if stance.busy else "tag-defends")
    elif character.id in world.unseen:
        yield t("tag-lurks")
    if any(each.stance.prey == character.id for each in world.fighters):
        yield t("tag-held")


COMBAT = replace(
    passe.PASSE,
    begin_round=begin_round,
    end_round=passe.settle,
    aftermath=aftermath,
    moves=declaring.MOVES,
    offers=lambda world, actor: [*declaring.offers(world, actor), *first_aid.rescues(world, actor)],
    pass_turn=declaring.defend,
    play_turn=declaring.play_turn,
    tags=tags,
)
