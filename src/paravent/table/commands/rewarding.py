"""Experience and loot for several characters, as one entry. Each gift is one of the game's own actions."""

from collections.abc import Collection, Iterator, Mapping
from functools import partial
from typing import Annotated, Literal

from pydantic import Field, StrictInt

from paravent.engine import Fighter, Game, Grant, Id, Option, Pick, Play, World, common
from paravent.engine.actions.belongings import TAKE_ITEM
from paravent.engine.actions.forms import read_form
from paravent.engine.world.scene import AnyScene
from paravent.language import InvalidInputError, fold
from paravent.table.commands.shapes import Name, Reference, RuleCommand, Shape, Values
from paravent.table.running.standpoint import Script, Standpoint
from paravent.table.state import State
from paravent.table.words import t

MOST_GIFTS = 100
Amount = Annotated[StrictInt, Field(ge=0)]
_ODDS_AND_ENDS = Grant(TAKE_ITEM, "name")


class Share(Shape):
    character: Reference
    experience: Amount = 0
    values: Values = Field(default_factory=dict)
    """What else the game's award asks, such as the `parameter` that Evolution 2 notes it beside."""
    money: Amount = 0


class Find(Shape):
    item: Name
    to: Reference
    foe: Reference | None = None
    """Whom this weapon is taken from."""


class RewardCommand(RuleCommand):
    type: Literal["reward"]
    shares: Annotated[list[Share], Field(max_length=MOST_GIFTS)] = Field(default=[])
    loot: Annotated[list[Find], Field(max_length=MOST_GIFTS)] = Field(default=[])

    def script(self, standpoint: Standpoint) -> Script:
        game = standpoint.game
        earners = (share.character for share in self.shares if share.experience or share.money)
        named = dict.fromkeys((*earners, *(find.to for find in self.loot)))
        if not named:
            raise InvalidInputError(t("nothing-to-give"))
        owners = {find.foe for find in self.loot if find.foe}
        for id in (*named, *(owners - standpoint.state.removed.keys())):
            standpoint.character(id)

        def rule(play: Play, scene: AnyScene) -> None:
            give = partial(_give, game, play, scene)
            foes = {**cleared_away(game, standpoint.state, owners), **scene.characters}
            for share in self.shares:
                if share.experience:
                    give(
                        _offered(game.spoils.experience, "experience"),
                        share.character,
                        share.experience,
                        share.values,
                    )
            for share in self.shares:
                if share.money:
                    give(_offered(game.spoils.money, "money"), share.character, share.money, {})
            for find in self.loot:
                if find.foe:
                    _strip(game, play, scene, foes[find.foe], find)
                else:
                    give(_grant_for(game, scene, find), find.to, find.item, {})

        return Script(t("title-reward"), tuple(named), rule)


def cleared_away(game: Game, state: State, ids: Collection[Id]) -> Mapping[Id, Fighter]:
    """Copies of those who have left the table, whose weapons lie where they fell."""
    gone = {id: state.everyone[id] for id in state.removed if id in ids}
    hidden = frozenset(id for id in gone if state.profiles[id].hidden)
    return game.thaw(World(state.world.rules, gone, unseen=hidden, foes=frozenset(gone))).characters


def shelves(game: Game, scene: AnyScene, taker: Fighter) -> Iterator[tuple[Grant, Option]]:
    """The listed gear that it can be given."""
    for grant in game.spoils.gear:
        options = _pick_of(game, scene, taker, grant).options
        yield from ((grant, x) for x in options if not game.spoils.is_natural(scene.rules, str(x.value)))


def _pick_of(game: Game, scene: AnyScene, taker: Fighter, grant: Grant) -> Pick:
    form = game.actions[grant.action].form(scene, taker, grant.settled)
    return next(field for field in form if isinstance(field, Pick) and field.name == grant.key)


def _offered(grant: Grant | None, what: str) -> Grant:
    if grant is None:
        raise InvalidInputError(t(f"game-has-no-{what}"))
    return grant


def _grant_for(game: Game, scene: AnyScene, find: Find) -> Grant:
    taker = scene[find.to]
    listed = (grant for grant, x in shelves(game, scene, taker) if fold(str(x.value)) == fold(find.item))
    unlisted = (grant for grant in game.spoils.gear if _pick_of(game, scene, taker, grant).open)
    return next(listed, None) or next(unlisted, _ODDS_AND_ENDS)


def _give(game: Game, play: Play, scene: AnyScene, grant: Grant, to: str, what: object, more: Values) -> None:
    action, given = game.actions[grant.action], {**more, grant.key: what}
    values = read_form(action.form(scene, scene[to], given), given)
    action.rule(play, scene, scene[to], **{**values, **grant.settled})


def _strip(game: Game, play: Play, scene: AnyScene, foe: Fighter, find: Find) -> None:
    weapon = next((name for name in game.spoils.weapons_of(foe) if fold(name) == fold(find.item)), None)
    if weapon is None:
        raise InvalidInputError(t("has-no-such-weapon", who=foe.who, name=game.messages.term(find.item)))
    if foe.is_hidden:
        raise InvalidInputError(t("hidden-from-looters", who=foe.who))
    if not hasattr(scene[find.to].sheet, "weapons"):
        raise InvalidInputError(common("carries-nothing", who=scene[find.to].who))
    game.spoils.hand_over(play, scene, foe, weapon=weapon, to=find.to)
