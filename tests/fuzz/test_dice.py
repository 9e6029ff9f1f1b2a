from contextlib import suppress

from paravent.dice import (
    NotationError,
    RandomDice,
    RollError,
    TooCostlyError,
    ZeroDivisorError,
    distribution,
    evaluate,
    parse,
)
from paravent.language import LANGUAGES

SOUND = [
    "3 d 6 + 2",
    "4 d 6 kh 3",
    "( 1 d 8 - 1 ) * 2 / 1 d 4",
    "5 d 10 ! >= 8",
    "2 d 6 r 1 [ feu ]",
    "4 d F",
]
PIECES = [*"dD%F!+-*/×−()[]<>=#.,0126 \x00²٣é", "kh", "kl", "ro", "r", "min", "max", ">=", "", "1d6", "100"]
PIECES += ["9" * 20, "9" * 5000, "(" * 400, "-" * 400]


def test_any_formula_is_rolled_or_refused_with_a_reason(random):
    rolled = refused = 0
    for _ in range(3000):
        pieces = random.choice(SOUND).split()
        for _ in range(random.randint(1, 3)):
            at = random.randrange(len(pieces) + 1)
            pieces[at : at + random.randint(0, 1)] = [random.choice(PIECES)]
        try:
            expression = parse("".join(pieces))
            evaluate(expression, RandomDice(seed=1))
            with suppress(TooCostlyError):
                distribution(expression, share=0.001)
            rolled += 1
        except (NotationError, RollError, ZeroDivisorError) as error:
            assert all(map(error.message, LANGUAGES))  # noqa: PT017
            refused += 1
    assert min(rolled, refused) > 200
