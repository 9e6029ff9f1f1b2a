"""A character's working copy, which rules change as they go."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Any, Final, TypeVar

from mypy_extensions import mypyc_attr

from paravent.engine.powers.repertoire import MOST_EXTRA_ATTACKS, Borne, Repertoire
from paravent.engine.world.frozen import AnyCharacter, Character, Effect, Id, Use
from paravent.engine.world.records import brought_up_to_date, working_values
from paravent.engine.world.status import Severity
from paravent.language import Who

if TYPE_CHECKING:
    from paravent.engine.fight.harm import Hit
    from paravent.engine.play.play import Play

PreparedT = TypeVar("PreparedT")

OUTSIDE: Final = -1
"""The side of whoever is not in the fight."""
PARTY: Final = 0
FOES: Final = 1

_MOST_PREPARED: Final = 4096
_prepared: Final[dict[tuple[object, int, int], tuple[object, object, Any]]] = {}


@mypyc_attr(allow_interpreted_subclasses=True)
class Fighter:
    """Anyone at the table, in a fight or not. A game's own class reads the three records into attributes.

    An attribute that is named after a field of the vitals or of the stance is that field's working value.
    """

    # Python is slow to read from an object whose dict has 30 names or more: the game's own can have 29.
    __slots__ = (
        "__dict__", "_stance", "_stored", "actions", "assailants", "can_act", "can_defend", "can_move",
        "comrades", "conditions", "dice_stream", "effects", "extra_attacks", "id", "is_hidden", "is_npc",
        "is_sealed", "is_seeming", "is_watched", "lap", "last_health", "last_hit", "merit", "morale", "place",
        "precedence", "rank", "repertoire", "rules", "scene", "sheet", "side", "stands", "target", "uses",
        "was_up", "yielded",
    )  # fmt: skip

    sheet: Any
    rules: Any
    repertoire: Repertoire

    def __init__(self, rules: Any, character: AnyCharacter) -> None:
        self.id: Id = character.id
        self.rules = rules
        self.sheet = None
        self.scene: Any = None
        self.effects: tuple[Effect, ...] = ()
        """Changed through `bear`, which sets the next five."""
        self.conditions: list[Borne] = []
        self.can_act = True
        self.can_defend = True
        self.can_move = True
        self.extra_attacks = 0
        self.uses: tuple[Use, ...] = ()
        self.last_hit: Any = None
        """With the next two, what its powers have yet to answer."""
        self.last_health = 0
        self.was_up = True
        self.side = OUTSIDE
        self.rank = 0
        self.actions = 0
        self.lap = 0
        self.precedence = 0
        self.target: Id | None = None
        self.yielded = False
        self.stands = False
        """In the fight, and able to go on. Only `reckon` sets it."""
        self.comrades = 0
        self.merit = 0
        """How early it goes, while the order is being rolled for. Higher is earlier."""
        self.assailants = 0
        """How many foes are on it, while one more is choosing a target."""
        self.place = ""
        """Empty for the first. `Scene.place_of` always names it."""
        self.dice_stream = 0
        """Tells its dice from the others' in a forecast."""
        self.is_hidden = False
        """Players do not know of it: it takes no part until the GM makes it."""
        self.is_sealed = False
        """Forms and offers must tell nothing of its sheet."""
        self.is_npc = False
        """Not of the party, in a fight or out of one. A forecast has only sides."""
        self.is_watched = False
        """The GM confirms each blow that it takes or deals."""
        self.is_seeming = False
        self.morale = "fearless"
        self._stored = character
        self._stance: Any = character.stance
        self.load(character)

    def read_sheet(self) -> None:
        """Resolves the sheet's names and prepares its checks. It is called again when the sheet changes."""

    def read_vitals(self, vitals: Any) -> None:
        """Sets all that a rule can change, but for the stance."""

    def read_stance(self, stance: Any) -> None:
        """Sets the fields that the game adds to a stance."""

    def written_sheet(self) -> Any:
        """Override it where rules change part of the sheet through attributes."""
        return self.sheet

    def sheet_key(self) -> object:
        """Override it where a fight writes things on the sheet that none of its rules reads."""
        return self.written_sheet()

    def can_fight(self) -> bool:
        """Whether its health lets it go on."""
        return True

    def severity(self) -> Severity:
        return Severity.WELL if self.can_fight() else Severity.DOWN

    def health(self) -> int:
        """What is left on its first gauge."""
        return 0

    def lose(self, play: "Play", points: int, gauge: str) -> int:
        """What `harm` does to it, and how many points it lost. Rules call that, never this."""
        return 0

    def regain(self, play: "Play", points: int, gauge: str) -> int:
        """The same, for `heal`."""
        return 0

    def left(self, gauge: str) -> int:
        """On any gauge: what a power's cost can take."""
        return self.health()

    def lacking(self, gauge: str) -> int:
        """What `heal` could give back."""
        return 0

    def hit_by_a_power(self, play: "Play", user: "Fighter", points: int, gauge: str) -> "Hit":
        """The game's own kind of hit, so that its armour counts."""
        raise NotImplementedError

    def usual_damage(self) -> float:
        """For tactics: what one of its attacks deals on average, misses included."""
        return 0.0

    def blow_tags(self) -> list[frozenset[str]]:
        """For tactics: those of each weapon that it could attack with, the likeliest first."""
        return [frozenset()]

    def seconds_to_live(self) -> int:
        """Without first aid. 0 for whoever is not dying, which only wounds or a fall can change."""
        return 0

    def odds_of_saving(self, patient: "Fighter") -> float:
        """For tactics: that one try of its first aid works."""
        return 0.0

    def is_on(self, other: "Fighter") -> bool:
        """Whether its last attack was at `other`, as anyone could see."""
        return self.target == other.id

    def can_shoot(self) -> bool:
        """For tactics: whether any weapon that it could use carries to another place."""
        return False

    def prepared(self, prepare: Callable[[Any, Any], PreparedT]) -> PreparedT:
        """`prepare(rules, sheet)`, which every copy of this character shares and none may change."""
        key = prepare, id(self.rules), id(self.sheet)
        if key not in _prepared:
            if len(_prepared) >= _MOST_PREPARED:
                _prepared.clear()
            # Holding the two keeps their ids from being used again.
            _prepared[key] = self.rules, self.sheet, prepare(self.rules, self.sheet)
        made: PreparedT = _prepared[key][2]
        return made

    @property
    def who(self) -> Who:
        return Who(self.id)

    @property
    def vitals(self) -> Any:
        stored = self._stored.vitals
        # In a game with no class of its own, a field such as `health` or `rank` is not ours of that name.
        return stored if type(self) is Fighter else brought_up_to_date(stored, self)

    @property
    def is_in_the_fight(self) -> bool:
        return self.side != OUTSIDE

    def reckon(self) -> None:
        """`harm` and `heal` call it. So does a rule that changes `can_fight` by any other means."""
        self.stands = self.side != OUTSIDE and not self.yielded and self.can_fight()

    def take_side(self, side: int) -> None:
        self.side, self.yielded = side, False
        self.reckon()

    def act(self, actions: int = 1) -> None:
        """Its go: the turn passes on."""
        self.react(actions)
        self.lap += 1

    def react(self, actions: int = 1) -> None:
        """An action spent out of turn, which keeps its place."""
        self.actions = self.actions - actions if self.actions > actions else 0

    def give_up(self) -> None:
        self.yielded, self.actions = True, 0
        self.reckon()

    def rewrite(self, **changes: Any) -> None:
        """Changes fields of the sheet."""
        vitals = self.vitals
        self.sheet = replace(self.written_sheet(), **changes)
        self.read_sheet()
        self.repertoire = self.prepared(Repertoire)
        self.bear(self.effects)
        self.read_vitals(vitals)
        self.reckon()

    def bear(self, effects: tuple[Effect, ...]) -> None:
        """A condition that it always has is not counted twice."""
        self.effects = effects
        self.conditions = [self.repertoire.borne(each) for each in effects]
        for innate in self.repertoire.innate:
            is_veiled = self.is_seeming and innate.shown_to == "gm"
            if not is_veiled and not any(each.row is innate.row for each in self.conditions):
                self.conditions.append(innate)
        self.can_act = self.can_defend = self.can_move = True
        self.extra_attacks = 0
        for each in self.conditions:
            self.can_act &= "acting" not in each.prevents
            self.can_defend &= "defending" not in each.prevents
            self.can_move &= "moving" not in each.prevents
            self.extra_attacks = min(self.extra_attacks + each.extra_attacks, MOST_EXTRA_ATTACKS)

    def take_stock(self) -> None:
        self.last_hit, self.last_health, self.was_up = None, self.health(), self.can_fight()

    def take_stance(self, stance: Any) -> None:
        side = stance.side
        self._stance = stance
        self.side = OUTSIDE if side is None else side
        self.rank = stance.rank
        self.actions = stance.actions
        self.lap = stance.lap
        self.precedence = stance.precedence
        self.target = stance.target
        self.yielded = stance.yielded
        self.comrades = stance.comrades
        self.read_stance(stance)
        self.reckon()

    def withdraw(self) -> None:
        self.take_stance(type(self._stance)())

    def load(self, character: AnyCharacter) -> None:
        """Becomes a fresh copy of `character`."""
        self.restore(character)
        if self.repertoire.powers:
            self.take_stock()

    def restore(self, character: AnyCharacter) -> None:
        """The same, in the middle of an action."""
        self._stored = character
        sheet, effects = character.sheet, character.effects
        if sheet is not self.sheet:
            self.sheet = sheet
            self.read_sheet()
            self.repertoire = self.prepared(Repertoire)
            self.bear(effects)
        elif effects is not self.effects:
            self.bear(effects)
        self.uses = character.uses
        self.place = character.place
        self.read_vitals(character.vitals)
        self.take_stance(character.stance)

    def frozen(self) -> AnyCharacter:
        """What it was loaded from, where nothing has changed."""
        stored = self._stored
        stance = brought_up_to_date(
            self._stance,
            self,
            side=self.side if self.is_in_the_fight else None,
            rank=self.rank,
            actions=self.actions,
            lap=self.lap,
            precedence=self.precedence,
            target=self.target,
            yielded=self.yielded,
            comrades=self.comrades,
        )
        now = Character(
            self.id, self.written_sheet(), self.vitals, stance, self.effects, self.uses, self.place
        )
        return stored if now == stored else now

    def key(self) -> object:
        """Equal for two states of it that no fight can tell apart. It is far cheaper than `frozen`."""
        common = self.side, self.rank, self.actions, self.lap, self.precedence, self.target, self.yielded
        own = working_values(self._stored.vitals, self), working_values(self._stance, self)
        return common, own, self.sheet_key(), self.effects, self.uses, self.place, self.comrades


def id_of(fighter: Fighter | None) -> Id | None:
    return None if fighter is None else fighter.id
