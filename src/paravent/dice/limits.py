"""How large a formula and its roll may be.

A character of a formula adds about one digit to its total at most, so totals stay well under the 4,300
digits that Python agrees to print.
"""

MAX_CHARACTERS = 1_000
MAX_BRACKET_DEPTH = 50
MAX_DICE = 10_000
MAX_SIDES = 1_000_000
MAX_REPEATS = 30
