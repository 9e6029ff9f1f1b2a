"""The fight, and a game's own trackers, as one seat may see them. Hidden fighters are simply not there."""

from paravent.engine import Fighter
from paravent.engine.play.notes import guarded
from paravent.engine.powers.conditions import describe
from paravent.engine.world.frozen import Effect
from paravent.engine.world.scene import AnyScene
from paravent.engine.world.status import Gauge
from paravent.language import Text
from paravent.table.running.foes_turns import foes_to_play
from paravent.table.sight import views
from paravent.table.sight.forms import offer_views
from paravent.table.sight.reader import Reader
from paravent.table.words import t


def fight_view(reader: Reader, scene: AnyScene) -> views.FightView | None:
    if scene.round is None:
        return None
    game, combat = reader.table.game, reader.table.game.combat
    active = None if combat.simultaneous else scene.active()
    following = active and _following(game.thaw(scene.frozen()), active.id)
    return views.FightView(
        round=scene.round,
        title=reader.say(game.round_name(scene.round)),
        simultaneous=combat.simultaneous,
        fighters=[_fighter_view(reader, scene, fighter) for fighter in scene.lineup()],
        active=active.id if active else None,
        following=following.id if following else None,
        decided=scene.is_decided(),
        foes_are_due=reader.seat.is_gm and bool(foes_to_play(reader.table)),
    )


def _following(trial: AnyScene, active: str) -> Fighter | None:
    trial[active].act()
    trial[active].precedence = 0
    return trial.active()


def _fighter_view(reader: Reader, scene: AnyScene, fighter: Fighter) -> views.FighterView:
    combat = reader.table.game.combat
    tags = combat.tags(scene, fighter) if reader.knows_state(fighter.id) else ()
    # Where all act at once, an action that is spent is an order that was given.
    knows_actions = (
        reader.knows_state(fighter.id) if combat.simultaneous else reader.knows_numbers([fighter.id])
    )
    return views.FighterView(
        id=fighter.id,
        side=fighter.side,
        standing=fighter.stands,
        yielded=fighter.yielded,
        may_act=combat.may_act(scene, fighter) and reader.knows_state(fighter.id),
        actions=fighter.actions if knows_actions else None,
        tags=[reader.say(guarded(tag)) for tag in tags],
    )


def effects_of(reader: Reader, scene: AnyScene, character: Fighter) -> list[str]:
    def worded(effect: Effect) -> Text:
        words = describe(scene, effect, scene.clock)
        return t("secret-effect", effect=words) if effect.shown_to == "gm" else words

    return [reader.say(worded(x)) for x in character.effects if reader.is_among(x.shown_to, character.id)]


def gauge_view(reader: Reader, gauge: Gauge) -> views.GaugeView:
    return views.GaugeView(label=reader.say(gauge.label), value=gauge.value, maximum=gauge.maximum)


def board_views(reader: Reader, scene: AnyScene) -> list[views.BoardView]:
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
        for board in reader.table.game.boards(scene)
    ]
