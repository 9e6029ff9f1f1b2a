"""The game's way of fighting: no initiative, and one passe d'armes for everyone."""

from collections.abc import Iterator
from dataclasses import replace

from paravent.engine import Play
from paravent.engine.frozen import changed, remembered
from paravent.games.simulacres import care, declaring, passe
from paravent.games.simulacres.character import Character, World
from paravent.games.simulacres.stance import Stance
from paravent.games.simulacres.words import t
from paravent.games.simulacres.wounds import time_to_live
from paravent.language import Text


def begin_round(play: Play, world: World) -> World:
    ready = [
        each.having(each.sheet, each.vitals, _ready(each.stance))
        for each in world.characters.values()
        if not each.stance.actions and each.stance.side is not None and not each.stance.busy
    ]
    return world.put(*ready) if ready else world


@remembered
def _ready(stance: Stance) -> Stance:
    ready: Stance = changed(stance, actions=1, plan=None)
    return ready


def tags(world: World, character: Character) -> Iterator[Text]:
    stance = character.stance
    if (respite := time_to_live(world.rules, character)) is not None:
        yield t("tag-dying", passes=max(-(-respite // world.rules.passe_seconds), 1))
    if not passe.PASSE.stands(world, character):
        return
    if stance.plan and stance.plan.attacks:
        if target := world.characters.get(stance.target or ""):
            yield t("tag-attacks", who=target.who)
    elif stance.busy or stance.plan:
        yield t("tag-busy" if stance.busy else "tag-defends")
    if any(each.stance.prey == character.id for each in world.fighters):
        yield t("tag-held")


COMBAT = replace(
    passe.PASSE,
    begin_round=begin_round,
    end_round=passe.settle,
    moves=declaring.MOVES,
    offers=lambda world, actor: [*declaring.offers(world, actor), *care.rescues(world, actor)],
    pass_turn=declaring.defend,
    play_turn=declaring.play_turn,
    tags=tags,
)
