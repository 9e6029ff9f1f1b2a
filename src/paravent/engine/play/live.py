"""The `Play` of a real table: dice from the server or from someone's hand, and questions put to people."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Any

from paravent.dice.sources import Dice, Die
from paravent.engine.actions.forms import read_form
from paravent.engine.play.choices import IllegalError
from paravent.engine.play.foresight import Foreseen
from paravent.engine.play.lines import CardLine, RollLine
from paravent.engine.play.notes import compose, guarded, note_line
from paravent.engine.play.play import UNSAID, AnswerT, ItemT, Play, Question
from paravent.engine.play.tape import Answer, Tape
from paravent.engine.play.withholding import Withholding
from paravent.engine.rolls.amounts import FreeRoll
from paravent.engine.rolls.contests import Stake
from paravent.engine.rolls.odds import weighed
from paravent.engine.rolls.roll import Check, ReadT, Result, Roll
from paravent.engine.rolls.totals import Fallen, Handful, Heard, as_heard, stand_in
from paravent.engine.rolls.working import Modifier
from paravent.engine.rule_index import LAST_WORD
from paravent.engine.words import t
from paravent.engine.world.fighter import Fighter, id_of
from paravent.engine.world.frozen import Id, ShownTo, narrowest
from paravent.language import InvalidInputError, Messages, Text

FREE = "free"
"""The purpose of a roll that no rule calls for."""
_OF_THE_ENGINE = (
    "condition",
    "damage-formula",
    "formula",
    "power-damage",
    "power-duration",
    "power-healing",
    "power-resisted",
)
"""The purposes that no game has a caption for."""
_NOTHING = Handful("", 0, Die(1))


@dataclass(frozen=True)
class DicePrompt:
    key: str
    who: Id | None
    against: Id | None
    caption: Text
    roll: Roll[Any]
    purpose: str
    handful: Handful = _NOTHING
    fallen: Fallen = ()
    is_first_throw: bool = True
    stake: Stake | None = None

    @property
    def foreseen(self) -> Foreseen | None:
        return (
            Foreseen(self.roll, self.who, self.against, self.stake) if isinstance(self.roll, Check) else None
        )


@dataclass(frozen=True)
class QuestionPrompt:
    key: str
    who: Id | None
    question: Question[Any]
    asked: Fighter | None


Prompt = DicePrompt | QuestionPrompt


class Paused(Exception):  # noqa: N818
    """The rule needs faces or an answer. It will be run again, from the top, when the tape has them."""


def _nobody(who: Id | None) -> bool:
    return False


@dataclass(frozen=True)
class Hands:
    """Who does what for themselves."""

    dice: Dice
    rolls_real_dice: Callable[[Id | None], bool] = _nobody
    follows_advice: Callable[[Id | None], bool] = _nobody
    entered: bool = False
    """Whether `dice` holds faces that someone typed."""
    is_blind: bool = False
    """Whether a wait for the GM would tell the roller of a hit. The GM has the reveal instead."""


Results = dict[str, tuple[Any, RollLine]]


class LivePlay(Play):
    def __init__(
        self,
        messages: Messages,
        tape: Tape,
        hands: Hands,
        *,
        override: bool = False,
        settled: Results | None = None,
        shown_to: ShownTo = "everyone",
    ) -> None:
        """`settled` holds the `results` of an earlier run, which stand whatever the state is now."""
        super().__init__(override, shown_to)
        self._messages = messages
        self._tape = tape
        self._hands = hands
        self._occurrences = Counter[str]()
        self._stakes: dict[Id | None, Stake] = {}
        self.results = dict(settled or {})
        self.lines: list[CardLine] = []
        self.withholding = Withholding(self.lines)
        self.prompts: list[Prompt] = []
        self.once_paid: Callable[[], object] | None = None
        """Called just before the first roll, when the rule has paid its costs and knows no result."""

    def paid(self) -> None:
        if self.once_paid:
            self.once_paid()
            self.once_paid = None

    def has_begun(self, who: Fighter, purpose: str) -> bool:
        return f"{who.id}/{purpose}/1" in self._tape.real

    def roll(
        self, who: Fighter | None, purpose: str, roll: Roll[ReadT], against: Fighter | None = None
    ) -> ReadT:
        self.paid()
        key = self._key(who, purpose)
        stake = self._stakes.pop(id_of(who), None) if isinstance(roll, Check) else None
        if key not in self.results:
            self.results[key] = self._roll(
                key, who, purpose, weighed(who, purpose, roll, against), against, stake
            )
        result: ReadT = self.results[key][0]
        self.lines.append(self.results[key][1])
        return result

    def _roll(
        self,
        key: str,
        who: Fighter | None,
        purpose: str,
        roll: Roll[Any],
        against: Fighter | None,
        stake: Stake | None,
    ) -> tuple[Any, RollLine]:
        if isinstance(roll, Check) and (points := self._tape.modifiers.get(key)):
            roll = roll.modified(Modifier(points, t("gm"), LAST_WORD))
        words = t if purpose in _OF_THE_ENGINE else self._messages
        caption = t("free-roll") if purpose == FREE else words(f"roll-{purpose}")
        backstage = self.is_secret or (isinstance(roll, FreeRoll) and roll.backstage)
        if backstage or (isinstance(roll, Check) and roll.blind):
            self._tape.real.setdefault(key, False)
        prompt = DicePrompt(key, id_of(who), id_of(against), caption, roll, purpose, stake=stake)
        dice = _TapedDice(self._tape, self._hands, prompt, self.prompts)
        result = roll.read(dice)
        working = roll.explain(dice.faces)
        if any(heard.count for heard in dice.heard.values()):
            working = as_heard(working, dice.heard)
        line = RollLine(
            key=key,
            who=prompt.who,
            against=prompt.against,
            purpose=purpose,
            caption=caption,
            dice=tuple(face for heard in dice.heard.values() for face in heard.faces),
            real=self._tape.real.get(key, False) or key in self._tape.typed,
            working=working,
            backstage=backstage,
            total=result if isinstance(result, int) else None,
        )
        if isinstance(result, int) and key in self._tape.totals:
            return self._tape.totals[key], replace(line, total=self._tape.totals[key], forced=True)
        if not isinstance(roll, Check):
            return result, line
        forced = self._tape.outcomes.get(key)
        verdict: Result = result.forced(forced) if forced else result
        return verdict, replace(
            line,
            title=roll.title,
            total=verdict.total,
            outcome=verdict.outcome,
            margin=verdict.margin,
            chance=stake.chance(roll) if stake else roll.chance(),
            rival=stake.rival if stake else None,
            chance_shown_to=stake.shown_to if stake else "everyone",
            shown_to=narrowest(each.shown_to for each in roll.modifiers),
            forced=forced is not None,
            blind=roll.blind and not backstage,
        )

    def ask(self, who: Fighter | None, purpose: str, question: Question[AnswerT]) -> AnswerT:
        return self._ask(who, purpose, question, self._hands.follows_advice(id_of(who)))

    def _ask(self, who: Fighter | None, purpose: str, question: Question[AnswerT], unasked: bool) -> AnswerT:
        if self.is_secret:
            return question.plain()
        key = self._key(who, f"{purpose}?")
        if (terms := question.terms()) is not None and self._tape.terms.setdefault(key, terms) != terms:
            raise InvalidInputError(t("terms-changed"))
        choices = {choice.id: choice for choice in question.choices()}
        if len(choices) == 1 and not question.form() and not question.needs_go_ahead():
            return next(iter(choices.values())).answer
        answer = self._tape.answers.get(key)
        is_unanswered = answer is None or answer.choice not in (None, *choices)
        if is_unanswered and unasked:
            advice = question.advice()
            advised = next((choice.id for choice in choices.values() if choice.answer == advice), None)
            answer = self._tape.answers[key] = Answer(advised)
        if answer and answer.choice is None:
            return question.advice()
        if answer and answer.choice in choices:
            try:
                return question.answer(choices[answer.choice], read_form(question.form(), answer.values))
            except InvalidInputError:
                pass  # Like a choice that is no longer offered, it is asked again.
        self.prompts.append(QuestionPrompt(key, id_of(who), question, who))
        raise Paused

    def note(
        self,
        rule: str | None,
        message: str | Text,
        /,
        who: Any = UNSAID,
        target: Any = UNSAID,
        weapon: Any = UNSAID,
        points: Any = UNSAID,
        **values: Any,
    ) -> None:
        usual = {"who": who, "target": target, "weapon": weapon, "points": points}
        said = {name: value for name, value in usual.items() if value is not UNSAID}
        self.confide("everyone", rule, message, **said, **values)

    def unwritten(self, step: Callable[[], object]) -> None:
        written = len(self.lines)
        self.in_secret(step)
        del self.lines[written:]

    def put_to_the_gm(
        self, attacker: Fighter | None, target: Fighter, question: Question[AnswerT]
    ) -> AnswerT:
        parties, stands = (id_of(attacker), target.id), False
        try:
            # Named after both, so that an answer never passes to another blow when someone leaves the round.
            answer = self._ask(None, f"blow:{parties[0]}:{parties[1]}", question, self._hands.is_blind)
            stands = answer == question.advice()
        finally:
            self.withholding.rule_on(parties, stands)
        return answer

    def stake(
        self, who: Fighter, rival: Fighter, chance: Callable[..., Fraction], given: object = None
    ) -> None:
        self._stakes[who.id] = Stake(rival.id, lambda check: chance(check, given), _secrecy(rival))

    def crown(self, who: Fighter, has_won: bool) -> None:
        for index, line in reversed(list(enumerate(self.lines))):
            if line.kind == "roll" and line.rival and line.who == who.id:
                self.lines[index] = replace(line, won=has_won)
                return

    def confide(self, shown_to: ShownTo, rule: str | None, message: str | Text, /, **values: Any) -> None:
        line = note_line(rule, compose(self._messages, message, values))
        self.lines.append(replace(line, shown_to="gm" if self.is_secret else shown_to))

    def tell(self, shown_to: ShownTo, rule: str | None, worded: Callable[[], Text]) -> None:
        self.confide(shown_to, rule, worded())

    def headline(self, rule: str | None, text: Text) -> None:
        self.lines.insert(0, note_line(rule, text))

    def require(self, allowed: object, rule: str, message: str | Text, /, **values: Any) -> None:
        if allowed:
            return
        objection = compose(self._messages, message, values)
        if not self.overrides:
            raise IllegalError(guarded(objection), rule)
        self.note(rule, t("overridden", objection=objection))

    def together(self, items: Sequence[ItemT], step: Callable[[Play, ItemT], AnswerT]) -> list[AnswerT]:
        results, paused = [], False
        for item in items:
            try:
                results.append(step(self, item))
            except Paused:
                paused = True
        if paused:
            raise Paused
        return results

    def _key(self, who: Fighter | None, purpose: str) -> str:
        # Counted apart, so that a secret roll changes the key of no other.
        stem = f"{who.id if who else 'gm'}/{'secret-' if self.is_secret else ''}{purpose}"
        self._occurrences[stem] += 1
        return f"{stem}/{self._occurrences[stem]}"


class LatePlay(LivePlay):
    """Draws the consequences of a secret roll once it is revealed. It was allowed when it was made."""

    def require(self, allowed: object, rule: str, message: str | Text, /, **values: Any) -> None:
        pass


@dataclass(frozen=True)
class _TapedDice:
    """One roll's dice: the tape's faces first, then new ones from the server or from a prompt."""

    tape: Tape
    hands: Hands
    prompt: DicePrompt
    open_prompts: list[Prompt]
    faces: dict[str, tuple[int, ...]] = field(default_factory=dict)
    """What the roll has read, with the faces that stand in for a total."""
    heard: dict[str, Heard] = field(default_factory=dict)

    def draw(self, part: str, count: int, die: Die) -> tuple[int, ...]:
        key, slot = self.prompt.key, Handful(part, count, die).slot
        faces = self.tape.faces.setdefault(key, {}).setdefault(slot, [])
        lacking = Handful(part, count - len(faces), die)
        standing_in = self._standing_in(lacking, tuple(faces))
        if lacking.count > 0 and not standing_in:
            faces += self._throw(lacking)
        given = tuple(faces[:count])
        self.heard[part] = Heard(die, given, len(standing_in), sum(standing_in))
        self.faces[part] = given + standing_in
        return self.faces[part]

    def _standing_in(self, lacking: Handful, kept: tuple[int, ...]) -> tuple[int, ...]:
        """For a total that was called. One that does not tell the roll enough is dropped."""
        key, slot = self.prompt.key, lacking.slot
        called = self.tape.called.get(key, {}).get(slot)
        if called is None or lacking.count <= 0:
            return ()
        if called.count == lacking.count and called.total in lacking.totals:
            hand = stand_in(self.prompt.roll, tuple(self.faces.items()), lacking, called.total, kept)
            if hand:
                return hand
        del self.tape.called[key][slot]
        self.tape.real[key] = True
        return ()

    def _throw(self, lacking: Handful) -> tuple[int, ...]:
        key = self.prompt.key
        if self.hands.entered:
            self.tape.real[key] = True
        elif self.tape.real.setdefault(key, self.hands.rolls_real_dice(self.prompt.who)):
            prompt = replace(
                self.prompt,
                handful=lacking,
                fallen=tuple(self.faces.items()),
                is_first_throw=not self.faces and not any(self.tape.faces[key].values()),
            )
            self.open_prompts.append(prompt)
            raise Paused
        return self.hands.dice.draw(lacking.part, lacking.count, lacking.die)


def _secrecy(who: Fighter | None) -> ShownTo:
    """Who may know all that weighs on its checks."""
    return narrowest(each.shown_to for each in (who.conditions if who else ()) if each.checks)
