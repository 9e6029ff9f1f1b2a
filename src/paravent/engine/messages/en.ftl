## Words of every game

gm = GM
dice = dice
modifier = Modifier
modifier-source = modifier
action-check = Check
overridden = The GM overrides: { $objection }
critical_success = Critical success
success = Success
failure = Failure
critical_failure = Critical failure
margin-of-success = margin { $margin }
margin-of-failure = margin { $margin }

## The rule index

basis-stated = published rule
basis-inferred = inferred rule
basis-parent = rule of the parent edition
basis-filled = Paravent house rule
section-checks = Checks
section-fights = Fights
section-health = Hazards and health
section-characters = Characters
section-table = At the table
rule-last-word = The GM may add a modifier, change a value or decide an outcome, and the log always says so. An outcome that goes against the arithmetic has a margin of 0.
    .title = The GM's last word

## Refused values

unknown-game = Unknown game “{ $name }”. The games are { $known }.
unknown-name = There is no “{ $name }” here. Possible names: { $known }.
misspelt-name = There is no “{ $name }” here. Did you mean “{ $guess }”?
missing-value = { $field }: this value is required.
not-a-number = { $field }: “{ $given }” is not a whole number.
out-of-range = { $field }: { $given } is not between { $low } and { $high }.
not-a-flag = { $field }: “{ $given }” is neither true nor false.
not-words = { $field }: this takes a text of 1 to { $longest } characters.
not-an-option = { $field }: “{ $given }” is not on offer. The choices are: { $options }.

invalid-data = Please correct: { $problems }.
problem-at = { $place } ({ $problem })
problem-either = { $one }, or else { $other }
problem-missing = required
problem-unexpected = unknown name
problem-integer = “{ $given }” is not a whole number
problem-flag = “{ $given }” is neither true nor false
problem-text = must be text
problem-too-low = at least { $limit }
problem-too-high = at most { $limit }
problem-empty = cannot be empty
problem-too-long = at most { $limit } characters
problem-too-few = at least { $limit } in this list
problem-too-many = at most { $limit } in this list
problem-choice = the choices are: { $limit }
problem-no-type = the “type” field is missing
problem-json = this is not JSON
problem-other = “{ $given }” does not have the expected form

## Free rolls

free-roll = Free roll
verbatim = { $words }
formula = { $expression }: { $working } = { $total }
formula-short = { $expression } = { $total }
comparison-true = The sum is compared: { $working } is true, which gives 1
comparison-false = The sum is compared: { $working } is false, which gives 0

## Checks that the GM asks for

requested = The GM asks for a check: { $check }
go-ahead = Roll
decline = Pass
declined = { $who } does not try this check.
cannot-try = { $who } cannot try this check. { $objection }
wins = { $winner } wins.
nobody-wins = Nobody wins.
