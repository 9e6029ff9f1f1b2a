"""A whole table, as one seat may see it."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import Any

from paravent.engine import Fighter, Id, Values
from paravent.engine.actions.forms import Form
from paravent.engine.sheets.codec import encode
from paravent.engine.world.frozen import AnyCharacter, World
from paravent.engine.world.scene import AnyScene
from paravent.language import fold
from paravent.table import rulebook
from paravent.table.commands import undoing
from paravent.table.commands.creating import reopened
from paravent.table.commands.revising import PARTS
from paravent.table.errors import NotFoundError
from paravent.table.library.lending import stocked
from paravent.table.memory import Memory, ValueT
from paravent.table.named_checks import pins_of
from paravent.table.naming import stem
from paravent.table.profile import Profile
from paravent.table.records import Logged, Pending
from paravent.table.running.prompts import field_specs
from paravent.table.running.standpoint import Standpoint, known_world
from paravent.table.seats import EVERYONE, UNSEATED, Seat
from paravent.table.sight import views
from paravent.table.sight.cards import entry_view, full_title, pending_view
from paravent.table.sight.checks import favourite_views, saved_check_views
from paravent.table.sight.conditions import condition_views
from paravent.table.sight.forms import answer_form_view, field_views, form_view, offer_views
from paravent.table.sight.gm import GmSight
from paravent.table.sight.reader import Reader
from paravent.table.sight.telling.binder import BinderSight
from paravent.table.sight.tracker import board_views, effects_of, fight_view, gauge_view
from paravent.table.storage.log import PAGE
from paravent.table.words import t

LATEST_REMOVED = 30
_MOST_CARDS_KEPT = 40
_SPARE_ROOM = 1
"""For the next card."""


@dataclass(frozen=True)
class Sight(Reader):
    @property
    def gm(self) -> GmSight:
        """Refused to a player's seat."""
        return GmSight(self)

    @property
    def binder(self) -> BinderSight:
        return BinderSight(self)

    def as_if_shared(self, page_id: str) -> "Sight":
        """For the GM: how the whole table would read that page."""
        self.require_gm()
        state = self.table.state
        story = replace(state.story, pages={**state.story.pages, page_id: {EVERYONE: 0}})
        return Sight(self.table.supposing(replace(state, story=story)), Seat(UNSEATED, ""), self.language)

    def with_the_library(self) -> "Sight":
        """For the GM to pick from: the table as if it had taken all that its library offers."""
        state = stocked(self.table) if self.seat.is_gm else self.table.state
        return self if state is self.table.state else replace(self, table=self.table.supposing(state))

    @property
    def world(self) -> World:
        return known_world(self.table.state, self.seat)

    @property
    def rules(self) -> Any:
        """The house rules, to be shown. Those of `world` are for playing, and hold the GM's secrets."""
        state = self.table.state
        return state.world.rules if self.seat.is_gm else rulebook.common_knowledge(self.table.game, state)

    def rules_for_newcomers(self, guided: bool) -> Any:
        """The same, for making a character."""
        game, state = self.table.game, self.table.state
        return state.world.rules if self.seat.is_gm else rulebook.for_newcomers(game, state, guided)

    @property
    def scene(self) -> AnyScene:
        return self.table.game.reading(self.world)

    @property
    def last_seq(self) -> int:
        return self.table.log.length(self.seat.id)

    @property
    def basis(self) -> tuple[object, ...]:
        """All that the overview is drawn from and that can change. Most rolls leave it as it was."""
        table = self.table
        states = table.state, self.seat.is_gm and table.library and table.library.state
        return (table.name, *states, table.binder.changes, *table.seats.values(), *table.pending.values())

    @property
    def memory(self) -> Memory:
        return self.table.memories[self.seat.id, self.language]

    def recall(self, key: Hashable, make: Callable[[], ValueT]) -> ValueT:
        """For what follows from the basis alone."""
        return self.memory.recall((self.seat, *self.basis), key, make)

    @property
    def changed_at(self) -> int:
        """A mark that moves on with the state, and that most rolls leave as it was."""
        return self.recall("changed-at", lambda: self.last_seq)

    def overview(self) -> views.TableView:
        return self.recall("overview", self._overview)

    def _overview(self) -> views.TableView:
        table, scene, rules = self.table, self.scene, self.table.state.document["rules"]
        binder = self.binder
        characters = (self._character(scene, each) for each in scene.everyone)
        return views.TableView(
            id=table.id,
            name=table.name,
            game=table.game.id,
            rules=rules if self.seat.is_gm else rulebook.published(table.state),
            seat=self._seat(scene, self.seat),
            players=[self._seat(scene, seat) for seat in table.players],
            characters=sorted(characters, key=lambda each: (each.role != "player", _natural(each.name))),
            removed=self.removed(LATEST_REMOVED),
            removed_count=len(table.state.removed) if self.seat.is_gm else 0,
            self_service=table.state.self_service,
            notes=self.seat.notes,
            clock=scene.clock,
            fight=fight_view(self, scene),
            places=list(scene.layout.places),
            ways=list(scene.layout.ways),
            closed=list(scene.layout.closed),
            picture=binder.on_show(),
            counters=binder.counters(),
            reminders=binder.reminders(),
            binder=binder.stamp(),
            boards=board_views(self, scene),
            encounters=self._encounters() if self.seat.is_gm else {},
            checks=self.saved_checks(),
            pending=[pending_view(self, pending) for pending in self._pending()],
        )

    def removed(self, most_foes: int | None = None) -> list[views.Named]:
        gone = self.table.state.removed if self.seat.is_gm else {}
        foes = [id for id, profile in gone.items() if profile.role == "foe"]
        listed = [*(id for id, profile in gone.items() if profile.role != "foe"), *foes[::-1][:most_foes]]
        return [views.Named(id=id, name=gone[id].name) for id in listed]

    def met_earlier(self) -> list[str]:
        """The PNJ who have left the players' sight, as last named. Nothing tells hidden from gone."""
        gone = (x for x in self.table.state.profiles.values() if x.role == "foe" and not x.is_in_sight)
        return sorted({stem(each.known_as) for each in gone if each.known_as}, key=fold)

    def _pending(self) -> list[Pending]:
        return [
            each for each in self.table.pending.values() if self.seat.is_gm or each.is_known_to(self.seat.id)
        ]

    def _encounters(self) -> dict[str, str]:
        return {name: self.gm.describe(groups) for name, groups in self.gm.encounters.items()}

    def has_the_floor(self, card_id: str) -> bool:
        """Whether it is a step of the fight, which everyone waits for."""
        return any(each.id == card_id and each.has_the_floor for each in self._pending())

    def entries(self, after: int, size: int = PAGE) -> list[views.CardView]:
        return [entry_view(self, logged) for logged in self.table.log.page(self.seat.id, after, size)]

    def latest(self, count: int, draw: Callable[[views.CardView], ValueT]) -> list[ValueT]:
        """The last entries, drawn. One is drawn again only if who is known, or by what name, has changed."""
        state, self.memory.room = self.table.state, min(count, _MOST_CARDS_KEPT) + _SPARE_ROOM
        source = (
            self.seat.character,
            state.profiles,
            state.bestiary,
            state.story.pages,
            state.story.images,
            self.table.binder.removals,
        )
        return [
            self.memory.redraw(("entry", x.seq), (x.standing, source), partial(self._drawn, x, draw))
            for x in self.table.log.page(self.seat.id, max(self.last_seq - count, 0), count)
        ]

    def _drawn(self, logged: Logged, draw: Callable[[views.CardView], ValueT]) -> ValueT:
        return draw(entry_view(self, logged))

    def find_card(self, card_id: str) -> views.CardView:
        pending = self.table.pending.get(card_id)
        if pending and (self.seat.is_gm or pending.is_known_to(self.seat.id)):
            return pending_view(self, pending)
        if logged := self.table.log.find(self.seat.id, card_id):
            return entry_view(self, logged)
        raise NotFoundError(t("no-such-entry"))

    def reversible(self) -> tuple[str | None, str | None]:
        """For the GM: the titles of what an undo and a redo would take back."""
        to_undo, to_redo = undoing.latest_deed(self.table), undoing.next_to_redo(self.table)
        redone = self.table.log.find(self.seat.id, to_redo.reverses[-1]) if to_redo else None
        return (
            self.say(full_title(to_undo)) if to_undo and self.seat.is_gm else None,
            self.say(full_title(redone.entry)) if redone and self.seat.is_gm else None,
        )

    def latest_secret(self) -> views.CardView | None:
        """For the GM: what a reveal would show."""
        entry = next(self.table.log.secrets(), None) if self.seat.is_gm else None
        return self.find_card(entry.id) if entry else None

    def own_character(self, character_id: Id) -> AnyCharacter:
        """A sheet is read in full only by its player and the GM."""
        if character_id not in self.world.characters or not self.owns(character_id):
            raise NotFoundError(t("no-such-character"))
        return self.world[character_id]

    def own_profile(self, character_id: Id) -> Profile:
        return self.table.state.profiles[self.own_character(character_id).id]

    def has_advanced(self, character_id: Id) -> bool:
        """Whether any of its scores has moved at this table."""
        return bool(self.table.log.ledger(self.own_character(character_id).id))

    def reopened(self, character_id: Id) -> dict[str, Any]:
        """The draft of this seat's character, while it waits for the GM."""
        return reopened(self.table, self.seat, character_id)

    def may_take(self, action_id: str, values: Values) -> bool:
        game = self.table.game
        return Standpoint(game, self.table.state, self.seat).may_take(game.actions[action_id], values)

    def _own_fighter(self, character_id: Id) -> Fighter:
        fighter: Fighter = self.scene[self.own_character(character_id).id]
        return fighter

    def favourites(self, character_id: Id, only_pinned: bool = False) -> list[views.OfferView]:
        fighter = self._own_fighter(character_id)
        checks, state, world = self.table.game.checks, self.table.state, self.world
        if only_pinned:
            return favourite_views(self, character_id, [])

        def work_out() -> list[views.OfferView]:
            return favourite_views(self, character_id, checks.favourites(self.scene, fighter))

        # A pin may name a target, and a fight has everyone weigh on everyone.
        if not checks.are_solitary or world.round is not None or pins_of(state.pins, character_id):
            return work_out()
        own = world[character_id], state.profiles[character_id], self.table.holder(character_id)
        source = (own, self.seat, world.rules, world.clock, world.is_seeming, state.self_service)
        return self.memory.hold("favourites", source, work_out)

    def saved_checks(self) -> list[views.SavedCheckView]:
        return saved_check_views(self)

    def offers(self, character_id: Id, only_urgent: bool = False) -> list[views.OfferView]:
        offers = self.table.game.all_offers(self.scene, self._own_fighter(character_id))
        return offer_views(self, character_id, (each for each in offers if each.urgent or not only_urgent))

    def moves(self, character_id: Id) -> list[views.OfferView]:
        """None while a step of the fight waits."""
        fighter = self._own_fighter(character_id)
        if any(pending.has_the_floor for pending in self._pending()):
            return []
        return offer_views(self, character_id, self.table.game.moves(self.scene, fighter))

    def form(
        self, action: str, character_id: Id | None, given: Values, before: str | None = None
    ) -> views.FormView:
        return form_view(self, action, character_id, given, before)

    def fields(self, form: Form, values: Values) -> list[views.FieldView]:
        """Of a form that is not an action's, such as a step of creation."""
        return field_views(self, field_specs(form), values)

    def answer_form(self, prompt_id: str, given: Values) -> views.FormView:
        return answer_form_view(self, prompt_id, given)

    def _seat(self, scene: AnyScene, seat: Seat) -> views.SeatView:
        return views.SeatView(
            id=seat.id,
            name=seat.name,
            is_gm=seat.is_gm,
            character=seat.character if seat.character in scene.characters else None,
            real_dice=seat.real_dice,
        )

    def _character(self, scene: AnyScene, character: Fighter) -> views.CharacterView:
        profile, holder = self.table.state.profiles[character.id], self.table.holder(character.id)
        status = self.table.game.status(scene, character)
        allowed: dict[str, object] = {
            "id": character.id,
            "name": self.name(character.id),
            "role": profile.role,
            "player": holder.name if holder else None,
            "health": self.say(status.word),
            "severity": status.severity,
            "absent": profile.absent,
            "place": scene.place_of(character) or None,
            "portrait": self.binder.portrait_of(character.id),
            "conditions": condition_views(self, character),
        }
        if self.knows_state(character.id):
            allowed["penalty"] = self.say_optional(status.penalty)
            allowed["gauges"] = [gauge_view(self, gauge) for gauge in status.gauges]
            allowed["effects"] = effects_of(self, scene, character)
        if self.owns(character.id):
            allowed |= {part: self.table.state.document["characters"][character.id][part] for part in PARTS}
            if character.sheet != self.table.state.world[character.id].sheet:
                allowed["sheet"] = encode(character.sheet)
        return views.CharacterView.model_validate(allowed)


@lru_cache(maxsize=2048)
def _natural(name: str) -> tuple[str, int]:
    """Sorts `Loup 2` before `Loup 10`."""
    stem, _, number = fold(name).rpartition(" ")
    return (stem, int(number)) if number.isdecimal() else (fold(name), 0)
