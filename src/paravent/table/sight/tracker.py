"""The fight, and a game's own trackers, as one seat may see them. Hidden fighters are simply not there."""

from paravent.engine.actions.effects import describe
from paravent.engine.fight.combat import acted, lineup
from paravent.engine.play.notes import guarded
from paravent.engine.world.frozen import AnyCharacter, Effect, World
from paravent.engine.world.status import Gauge
from paravent.language import Text
from paravent.table.sight import views
from paravent.table.sight.forms import offer_views
from paravent.table.sight.reader import Reader
from paravent.table.words import t


def fight_view(reader: Reader, world: World) -> views.FightView | None:
    if world.round is None:
        return None
    game, combat = reader.table.game, reader.table.game.combat
    active = None if combat.simultaneous else combat.active(world)
    following = active and combat.active(world.put(acted(active).with_stance(precedence=0)))
    return views.FightView(
        round=world.round,
        title=reader.say(game.round_name(world.round)),
        simultaneous=combat.simultaneous,
        fighters=[_fighter_view(reader, world, fighter) for fighter in lineup(world)],
        active=active.id if active else None,
        following=following.id if following else None,
        decided=combat.is_decided(world),
    )


def _fighter_view(reader: Reader, world: World, fighter: AnyCharacter) -> views.FighterView:
    combat = reader.table.game.combat
    tags = combat.tags(world, fighter) if reader.knows_state(fighter.id) else ()
    # Where all act at once, an action that is spent is an order that was given.
    knows_actions = (
        reader.knows_state(fighter.id) if combat.simultaneous else reader.knows_numbers([fighter.id])
    )
    return views.FighterView(
        id=fighter.id,
        side=fighter.stance.side,
        standing=combat.stands(world, fighter),
        yielded=fighter.stance.yielded,
        may_act=combat.may_act(world, fighter) and reader.knows_state(fighter.id),
        actions=fighter.stance.actions if knows_actions else None,
        tags=[reader.say(guarded(tag)) for tag in tags],
    )


def effects_of(reader: Reader, world: World, character: AnyCharacter) -> list[str]:
    def worded(effect: Effect) -> Text:
        words = describe(reader.table.game.combat, world, effect)
        return t("secret-effect", effect=words) if effect.shown_to == "gm" else words

    return [reader.say(worded(x)) for x in character.effects if reader.is_among(x.shown_to, character.id)]


def gauge_view(reader: Reader, gauge: Gauge) -> views.GaugeView:
    return views.GaugeView(label=reader.say(gauge.label), value=gauge.value, maximum=gauge.maximum)


def board_views(reader: Reader, world: World) -> list[views.BoardView]:
    return [
        views.BoardView(
            title=reader.say(board.title),
            rule=board.rule,
            rows=[
                views.BoardRowView(
                    label=reader.say(guarded(row.label)),
                    detail=reader.say(guarded(row.detail)) if row.detail else None,
                    gauge=gauge_view(reader, row.gauge) if row.gauge else None,
                )
                for row in board.rows
            ],
            character=board.actor,
            offers=offer_views(reader, board.actor, board.offers) if reader.owns(board.actor) else [],
        )
        for board in reader.table.game.boards(world)
    ]
