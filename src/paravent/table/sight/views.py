"""The shapes of what a seat sees. Their words are already in the seat's language."""

from fractions import Fraction
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, PlainSerializer, WithJsonSchema

from paravent.engine import Outcome, Severity
from paravent.table.commands.shapes import Visibility
from paravent.table.profile import Role
from paravent.table.records import Standing
from paravent.table.seats import DiceHabit
from paravent.table.sight.telling.views import CounterView, PictureView, ReminderView

Chance = Annotated[
    Fraction,
    PlainSerializer(str),
    WithJsonSchema({"type": "string", "examples": ["7/12"]}, mode="serialization"),
]


SeenStanding = Literal[Standing.IN_FORCE, Standing.REPLACED, Standing.UNDONE]


class View(BaseModel):
    model_config = ConfigDict(frozen=True, use_attribute_docstrings=True)


class Named(View):
    id: str
    name: str


class DieView(View):
    sides: int
    face: int
    kept: bool
    counts_as: int | None
    run: int | None
    coloured: bool


class ThrowView(View):
    label: str | None
    dice: list[DieView]


class TermView(View):
    value: int
    source: str
    rule: str


class SumView(View):
    label: str | None
    value: int
    terms: list[TermView]


class NoteView(View):
    kind: Literal["note"] = "note"
    message: str
    """The same in every language."""
    text: str
    rule: str | None


class RollView(View):
    """Whatever the seat may not know is null or empty."""

    kind: Literal["roll"] = "roll"
    key: str
    who: Named | None
    caption: str
    title: str | None = None
    outcome: Outcome | None
    verdict: str | None = None
    """The game's own name for the outcome, where it has one."""
    forced: bool
    rival: Named | None = None
    """Whom it was rolled to beat. `chance` is then the chance of that."""
    won: bool | None = None
    real: bool = False
    rule: str | None = None
    dice: list[int] = []
    throws: list[ThrowView] = []
    total: int | None = None
    rolled: SumView | None = None
    formula: str | None = None
    details: list[SumView] = []
    remarks: list[NoteView] = []
    target: SumView | None = None
    margin: int | None = None
    margin_words: str | None = None
    """The margin as the game writes it."""
    chance: Chance | None = None

    @property
    def counts_as(self) -> Outcome | None:
        """In a contest, the loser has failed, whatever its own check says."""
        if self.outcome is None or self.won in (None, self.outcome.succeeded):
            return self.outcome
        return Outcome.SUCCESS if self.won else Outcome.FAILURE


class OptionView(View):
    value: str | int
    label: str
    detail: str | None
    group: str | None


class FieldView(View):
    kind: str
    """`number`, `flag`, `words`, `pick`, `picks`, or `check`: the values of a check."""
    name: str
    label: str
    value: Any
    optional: bool
    advanced: bool
    section: str | None
    rule: str | None
    clears: list[str]
    options: list[OptionView]
    open: bool
    low: int | None
    high: int | None


class FormView(View):
    fields: list[FieldView]
    values: dict[str, Any]
    """Those given that still have a field."""
    ready: bool
    """Whether the command would be accepted with these values."""
    problem: str | None = None
    rule: str | None = None
    """The rule that forbids it, which the GM may override."""
    title: str | None = None
    chance: Chance | None = None
    blind: bool = False
    rolls_dice: bool = False


class DiceWanted(View):
    count: int
    sides: int
    lowest: int
    hint: str | None
    chance: Chance | None
    aim: str | None = None
    """What to roll, in the game's own terms."""
    is_aim_secret: bool = False
    """For the GM: whether saying it aloud would give something away."""
    wants_faces: bool = False
    """Whether a total will seldom do."""


class ChoiceView(View):
    id: str
    label: str
    detail: str | None
    advised: bool
    chance: Chance | None
    opens_form: bool
    """Whether the prompt's `fields` are for this choice alone."""


class PromptView(View):
    id: str
    who: Named | None
    text: str
    choices: list[ChoiceView]
    fields: list[FieldView]
    dice: DiceWanted | None
    target: int | None = None
    """The number that those dice must make."""
    dice_ahead: DiceWanted | None = None
    """For the GM: the real dice that the advised choice leads to."""
    rolls: bool
    """Whether its advised choice is a go-ahead for a roll, which real dice can make."""


class Improvised(View):
    character: str
    text: str


class CardView(View):
    """An entry of the log or, while `seq` is null, an action that waits."""

    id: str
    seq: int | None
    type: str
    at: str
    title: str
    label: str | None
    visibility: Visibility
    hidden_target: bool
    standing: SeenStanding | None
    lines: list[RollView | NoteView]
    gist: list[NoteView] = []
    """For a card of many turns: what changed, and first for this seat."""
    page: str | None = None
    image: str | None = None
    """What it hands out, while this seat may see it."""
    author: str | None = None
    """For the GM, of a player's message: the character to answer to."""
    held: bool = False
    """Its effects wait for the reveal. Only the GM is told."""
    revealable: bool = False
    amendable: bool = False
    void: bool = False
    """It showed a secret, which the GM has taken back. Nothing of it is left, and the pages skip it."""
    affects: dict[str, SeenStanding] = {}
    """The new standing of each earlier entry that it undoes, restores or replaces."""
    prompts: list[PromptView] = []
    """Those that this seat can answer."""
    waiting_for: list[str] = []
    awaits_you: bool = False
    """Whether one of its prompts is this seat's own, and not just open to the GM."""
    cancellable: bool = False
    improvised: Improvised | None = None
    """For the GM, who may want to ask for a check."""


class GaugeView(View):
    label: str
    value: int
    maximum: int


class OfferView(View):
    action: str
    label: str
    detail: str | None
    values: dict[str, Any]
    opens_form: bool
    urgent: bool
    chance: Chance | None
    pin: str | None = None
    """For a pinned favourite: what `unpin` takes."""
    name: str | None = None
    """The name that it was pinned under, for the `label` of its roll."""
    dice_ahead: DiceWanted | None = None
    """For the GM: the real dice that it opens with."""


class SavedCheckView(View):
    name: str
    values: dict[str, Any]
    visibility: Visibility
    hidden_target: bool
    is_open: bool
    """Whether players know of it, and may pin it."""


class ConditionView(View):
    """A condition, or a GM's named modifier. Whatever the seat may not know is null."""

    name: str
    """What `end-effect` takes."""
    label: str
    secret: bool
    left: str | None = None
    """Null too for one that lasts until it is ended."""
    text: str | None = None
    does: str | None = None


class CharacterView(View):
    id: str
    name: str
    role: Role
    player: str | None
    calling: str | None = None
    """For a hero whom nobody plays yet: their trade, or their concept."""
    health: str
    severity: Severity
    gauges: list[GaugeView] = []
    penalty: str | None = None
    effects: list[str] = []
    conditions: list[ConditionView] = []
    """Without those that it has by nature."""
    absent: bool = False
    place: str | None = None
    """Null at a table with no places."""
    portrait: str | None = None
    profile: dict[str, Any] | None = None
    sheet: dict[str, Any] | None = None
    vitals: dict[str, Any] | None = None


class SeatView(View):
    id: str
    name: str
    is_gm: bool
    character: str | None
    real_dice: DiceHabit


class FighterView(View):
    id: str
    side: int
    standing: bool
    yielded: bool
    may_act: bool
    actions: int | None
    tags: list[str]


class FightView(View):
    round: int
    """0 while the fighters take their places."""
    title: str
    simultaneous: bool
    fighters: list[FighterView]
    """In turn order."""
    active: str | None
    following: str | None
    decided: bool
    """Whether no more than one side is left standing."""
    foes_are_due: bool = False
    """For the GM: whether `play_foes` has a turn to play."""


class BoardRowView(View):
    label: str
    detail: str | None
    gauge: GaugeView | None


class BoardView(View):
    title: str
    rule: str
    rows: list[BoardRowView]
    character: str
    offers: list[OfferView]


class Offers(View):
    favourites: list[OfferView]
    moves: list[OfferView]
    others: list[OfferView]


class TableView(View):
    id: str
    name: str
    game: str
    rules: dict[str, Any]
    seat: SeatView
    players: list[SeatView]
    characters: list[CharacterView]
    removed: list[Named] = []
    """For the GM: the heroes who were removed, and the latest foes."""
    removed_count: int = 0
    self_service: bool
    """Whether players may give their own characters money and gear."""
    pending: list[CardView]
    notes: str
    """This seat's own."""
    clock: int
    """Seconds of game time."""
    fight: FightView | None
    places: list[str] = []
    ways: list[tuple[str, str]] = []
    """The open ones."""
    closed: list[tuple[str, str]] = []
    picture: PictureView | None = None
    """The one on show."""
    counters: list[CounterView] = []
    reminders: list[ReminderView] = []
    """For the GM: those still to come."""
    binder: str = ""
    """Changes when the pages or the images that this seat can read do."""
    boards: list[BoardView]
    """A game's own trackers, such as a chase."""
    encounters: dict[str, str] = {}
    """For the GM: who is in each saved encounter."""
    checks: list[SavedCheckView] = []
    """Those that the GM saved. Players get the ones that keep no secret."""
