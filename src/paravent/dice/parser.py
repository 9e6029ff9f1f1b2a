"""Text to tree, by recursive descent.

expression = [chat command] [repeats "#"] comparison [bare label] ["#" note]
comparison = sum [("<" | "<=" | "=" | ">=" | ">") sum]
sum        = ["+"] product {("+" | "-") product}
product    = signed {("*" | "x" | "/") signed}
signed     = {"-"} operand
operand    = (term | number | "(" comparison ")") ["[" label "]"]
"""

import re
from contextlib import suppress
from dataclasses import replace

from paravent.dice.dialects import misgivings, respelt
from paravent.dice.errors import NotationError
from paravent.dice.limits import MAX_BRACKET_DEPTH, MAX_CHARACTERS, MAX_DICE, MAX_REPEATS
from paravent.dice.scanner import Scanner
from paravent.dice.syntax import Brackets, Chain, Expression, Negation, Node, Number, Term, write
from paravent.dice.term_parser import DICE, MODIFIER, read_term
from paravent.language import clean_line

_ADDITIVE = re.compile(r"[-+]")
_MULTIPLICATIVE = re.compile(r"[*/]|x(?=[-\s]*(?:[0-9(]|d[0-9%f]))")
_BRACKETED_LABEL = re.compile(r"\[[^][]*\]")
_WORD = re.compile(r"[^\W\d_]+|\S")
_UP_TO_NOTE = re.compile(r"[^#]*")
_WHOLE_MODIFIER = re.compile(r"(?:(?:k[hl]?|d[hl])+|ro?|min|max|cs)(?![^\W\d]|['’])|!(?!=)")
_NOTATION_WORD = re.compile(r"(?:d[f%]?|g|x)(?![\w'’])|.*-\s*d[f%](?!\w)")
_NOT_IN_BARE_LABEL = frozenset("+*/<>=≤≥≠")
_WRAPPING = re.compile(r"\[\[|`+")
_ROLL_COMMAND = re.compile(
    r"(?:[/!.?](?:roll|r|dice|lancer?|jet)(?:(?![^\W\d])|(?=d[0-9%]))|dice\s*:|roll\s)\s*"
)
_REPEAT_COMMAND = re.compile(r"[/!](?:rr|multiroll)\s+(?=[0-9]+\s)")
_OTHER_COMMAND = re.compile(r"[/!][a-z]{1,20}(?=\s)")
_REPEATS = re.compile(rf"[0-9]+\s*#(?=[-+*/()\s0-9]*?(?:{DICE.pattern}))")


def parse(text: str) -> Expression:
    """The formula that `text` spells, or a `NotationError` that says where it goes wrong."""
    if len(text) > MAX_CHARACTERS:
        excess = len(text) - MAX_CHARACTERS
        raise NotationError("length-limit", text, MAX_CHARACTERS, excess, limit=MAX_CHARACTERS)
    parser = _Parser(text)
    try:
        return parser.expression()
    except NotationError as error:
        with suppress(NotationError):
            meant = _Parser(respelt(parser.plain)).expression()
            written = meant.formula if meant.repeats == 1 else f"{meant.repeats}#{meant.formula}"
            error = NotationError("other-spelling", text, error.position, error.length, formula=written)
        raise error from None


def parse_single(text: str) -> Expression:
    """The same, where one total is wanted."""
    if (expression := parse(text)).repeats > 1:
        raise NotationError("one-roll-here", text, 0, len(text), formula=expression.formula)
    return expression


class _Parser(Scanner):
    """Each rule starts on a token, and skips the spaces after its last one."""

    depth = 0
    dice = 0
    repeats = 1

    def expression(self) -> Expression:
        self.unwrap()
        self.take(_ROLL_COMMAND)
        self.unwrap()
        self.repeats = self.repetition()
        if self.next_character in ("", "#"):
            raise NotationError("empty-formula", self.source, 0, 0)
        root = self.comparison()
        bare_label = self.words[self.position :].partition("#")[0]
        label = self.trailing_label()
        return Expression(write(root), label, root, self.repeats, tuple(misgivings(root, bare_label)))

    def unwrap(self) -> None:
        """Passes the `[[` or the backticks around an inline roll. Spaces stand in for their other half."""
        self.skip_spaces()
        start = self.position
        if opening := self.take(_WRAPPING):
            closing = opening.replace("[", "]")
            end = self.plain.rfind(closing, self.position)
            if end < 0:
                raise self.error("unclosed-bracket", start)
            self.blank(end, len(closing))
            self.skip_spaces()

    def repetition(self) -> int:
        by_command = self.take(_REPEAT_COMMAND)
        if self.sees(_OTHER_COMMAND):
            raise self.refuse_next("other-command", _OTHER_COMMAND)
        if not by_command and not self.sees(_REPEATS):
            return 1
        start = self.position
        repeats = self.take_number() or 0
        if not 1 <= repeats <= MAX_REPEATS:
            raise self.error("repeats-limit", start, limit=MAX_REPEATS)
        self.skip_spaces()
        self.take_character("#")
        self.skip_spaces()
        return repeats

    def comparison(self) -> Node:
        left = self.sum()
        symbol = self.take_comparison()
        if symbol is None:
            return left
        self.skip_spaces()
        right = self.sum()
        start = self.position
        if self.take_comparison():
            raise self.error("second-comparison", start)
        return Chain(left, ((symbol, right),))

    def sum(self) -> Node:
        self.take_character("+")
        first = self.product()
        steps = []
        while symbol := self.take(_ADDITIVE):
            steps.append((symbol, self.product()))
        return Chain(first, tuple(steps)) if steps else first

    def product(self) -> Node:
        first = self.signed()
        steps = []
        start = self.position
        while symbol := self.take(_MULTIPLICATIVE):
            operand = self.signed()
            if symbol == "/" and _is_zero(operand):
                raise self.error("division-by-zero", start)
            steps.append(("/" if symbol == "/" else "*", operand))
            start = self.position
        return Chain(first, tuple(steps)) if steps else first

    def signed(self) -> Node:
        negative = False
        self.skip_spaces()
        while self.take_character("-"):
            negative = not negative
            self.skip_spaces()
        operand = self.operand()
        return Negation(operand) if negative else operand

    def operand(self) -> Node:
        operand: Term | Number | Brackets
        if self.sees(DICE):
            operand = self.term()
        elif self.next_character == "(":
            operand = self.brackets()
        elif (value := self.take_number()) is not None:
            operand = Number(value)
        else:
            raise self.missing_operand()
        if not isinstance(operand, Term) and self.sees(_WHOLE_MODIFIER):
            raise self.refuse_next("modifier-without-dice", MODIFIER)
        self.skip_spaces()
        if self.next_character == "[":
            operand = replace(operand, label=self.bracketed_label())
        return operand

    def term(self) -> Term:
        start = self.position
        term = read_term(self)
        self.dice += term.count * self.repeats
        if self.dice > MAX_DICE:
            raise self.error("dice-limit", start, limit=MAX_DICE)
        return term

    def brackets(self) -> Brackets:
        start = self.position
        self.depth += 1
        if self.depth > MAX_BRACKET_DEPTH:
            raise self.error("depth-limit", start, limit=MAX_BRACKET_DEPTH)
        self.take_character("(")
        self.skip_spaces()
        inner = self.comparison()
        if self.next_character in ("", "#"):
            raise NotationError("unclosed-bracket", self.source, start, 1)
        if not self.take_character(")"):
            raise self.stray_text()
        self.depth -= 1
        return Brackets(inner)

    def bracketed_label(self) -> str | None:
        start = self.position
        if not self.take(_BRACKETED_LABEL):
            raise self.error("unclosed-label", start)
        label = clean_line(self.source[start + 1 : self.position - 1])
        self.skip_spaces()
        return label or None

    def trailing_label(self) -> str | None:
        start = self.position
        if self.next_character in ("", "#"):
            return clean_line(self.words[start + 1 :]) or None
        starts_a_label = self.plain[start - 1].isspace() and self.next_character.isalpha()
        if not starts_a_label or self.sees(_WHOLE_MODIFIER):
            raise self.stray_text()
        is_notation = self.sees(_NOTATION_WORD)
        words = self.take(_UP_TO_NOTE)
        if is_notation or any(char.isdigit() or char in _NOT_IN_BARE_LABEL for char in words):
            raise self.error("ambiguous-label", start)
        return clean_line(self.words[start:])

    def missing_operand(self) -> NotationError:
        if self.next_character not in ("", "#"):
            return self.refuse_next("expected-operand", _WORD)
        last = len(self.plain[: self.position].rstrip()) - 1
        return self.error("unfinished-formula", last)

    def stray_text(self) -> NotationError:
        """Why what comes next cannot follow a complete operand."""
        if self.next_character == ")":
            return self.refuse_next("unopened-bracket", _WORD)
        if self.sees(_WHOLE_MODIFIER):
            return self.refuse_next("detached-modifier", MODIFIER)
        start = self.position
        if self.sees(DICE):
            read_term(self)
        elif self.take_number() is None and not self.take_character("("):
            return self.refuse_next("unexpected-text", _WORD)
        return self.error("missing-operator", start)

    def refuse_next(self, cause: str, token: re.Pattern[str]) -> NotationError:
        start = self.position
        self.take(token)
        return self.error(cause, start)


def _is_zero(node: Node) -> bool:
    while isinstance(node, Negation | Brackets):
        node = node.operand if isinstance(node, Negation) else node.inner
    return isinstance(node, Number) and node.value == 0
