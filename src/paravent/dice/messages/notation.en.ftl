## A miswritten formula

empty-formula = The formula is empty. Try 2d6+3, for example.
unfinished-formula = Position { $position }: the formula stops at “{ $piece }”, which needs a number or dice after it.
expected-operand = Position { $position }: a number or dice should stand in place of “{ $piece }”.
missing-operator = Position { $position }: an operation (+, -, * or /) is missing before “{ $piece }”.
unexpected-text = Position { $position }: “{ $piece }” means nothing here. For a label, write 1d6[fire] or 1d6 # fire.
ambiguous-label = Position { $position }: “{ $piece }” looks like part of a formula. If it is a label, put # before it.
unclosed-label = Position { $position }: the label opened by “{ $piece }” needs a ] to close it.
unclosed-bracket = Position { $position }: the bracket “{ $piece }” is never closed.
unopened-bracket = Position { $position }: the bracket “{ $piece }” was never opened.
not-whole = Position { $position }: “{ $piece }” is not a whole number. For a half, write /2.
division-by-zero = Position { $position }: “{ $piece }” divides by zero.
not-equal = Position { $position }: there is no “{ $piece }” (not equal). Compare with <, <=, =, >= or >.
unknown-comparison = Position { $position }: “{ $piece }” is not a comparison. Use <, <=, =, >= or >.
second-comparison = Position { $position }: “{ $piece }” starts a second comparison, and only one is allowed.
missing-sides = Position { $position }: “{ $piece }” needs a number of sides, as in 2d6.
zero-sides = Position { $position }: “{ $piece }” is impossible, since a die has at least one side.
missing-number = Position { $position }: “{ $piece }” needs a number right after it.
missing-condition = Position { $position }: say which faces “{ $piece }” applies to, with no space, as in r1 or cs>=5.
modifier-without-dice = Position { $position }: “{ $piece }” applies to dice, not to a number or a bracket.
detached-modifier = Position { $position }: “{ $piece }” must touch its dice, as in 4d6kh3. If it is a label, put # before it.
after-count = Position { $position }: “{ $piece }” comes too late, since cs has already said which dice count.
double-explosion = Position { $position }: there is no “{ $piece }”. One exclamation mark is enough for dice to keep exploding.
endless-explosion = Position { $position }: with “{ $piece }”, every face of a { $die } explodes, so the roll would never end.
endless-reroll = Position { $position }: with “{ $piece }”, every face of a { $die } is rerolled, so the roll would never end.

## Limits

length-limit = Position { $position }: the formula goes over { $limit } characters from “{ $piece }” on.
depth-limit = Position { $position }: this “{ $piece }” takes the formula over { $limit } levels of brackets.
dice-limit = Position { $position }: “{ $piece }” takes the formula over { $limit } dice.
repeats-limit = Position { $position }: “{ $piece }” rolls cannot be made. Ask for 1 to { $limit }.
sides-limit = Position { $position }: “{ $piece }” is over the limit of { $limit } sides to a die.

## A roll with no total

roll-limit = “{ $term }” takes the roll over { $limit } dice, counting explosions and rerolls.
rolled-zero-divisor = The divisor “{ $divisor }” came to 0, so this roll has no total.

## Refused odds

divisor-can-be-zero = The divisor “{ $divisor }” can be 0, so this formula has no odds.
divisor-may-reach-zero = The dice of the divisor “{ $divisor }” explode and may bring it to 0, so the odds are not worked out.
odds-too-costly = The exact odds of “{ $formula }” would take too long to work out. Try fewer dice, sides or modifiers.
odds-too-fine = The exact odds of “{ $formula }” are fractions of more than { $limit } digits. Try fewer dice.

## The habits of other tools

other-spelling = Position { $position }: “{ $piece }” is not how Paravent writes it. Did you mean { $formula }?
other-command = Position { $position }: “{ $piece }” is a command of another tool. Type the formula alone; at the table, choose beside it who sees the roll.
one-roll-here = “{ $piece }” asks for several rolls, where one is needed: { $formula }.
label-changes-nothing = “{ $label }” is read as a label, and does not change the total. Did you mean { $formula }?
odds-of-each = These are the odds of each of the { $repeats } rolls.
