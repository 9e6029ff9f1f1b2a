fight = Fight
who-fights = Who fights?
late-arrivals = Others can arrive in mid-fight.
start-fight = Start the fight
end-fight = End the fight
next-fighter = Next fighter
then = then { $name }
moves-of = What { $name } can do:
all-have-acted = Everyone has acted
fight-decided = Only one side is left standing
undeclared = { $count ->
    [0] all have chosen
    [one] one fighter has not chosen
   *[other] { $count } fighters have not chosen
}
actions-left = { $count ->
    [one] one action
   *[other] { $count } actions
}
yielded = gave up
bystanders = Not in the fight
move-up = Earlier in the order
move-down = Later in the order
other-actions = Items and other actions…
amend-total = Set this amount

## Foes

add-foes = Add foes
type-foes = Type them, or tap them below
flag-automatic = Defends by itself
flag-confirms_blows = Ask me before damage
flag-hidden = Hidden
flag-numbers_hidden = Secret numbers
alias = Name that players see (optional)
keep-as = Name of the encounter (optional)
add-to-table = Add to the table
add-to-fight = Add to the fight
keep-for-later = Keep for later
encounters = Saved encounters
encounter-name = Encounter { $number }
prepare-encounter = Prepare an encounter
open = Open

## Time

let-time-pass = Let time pass
how-long = How long
resting = Resting
nobody-changes = This will change nobody's condition.
advance-to = Go on to { $moment }
bad-duration = Give a whole duration, from one minute to ten years.
will-die = Without care, this wait will be fatal: { $names }.
no-foes-yet = There is nobody on the other side yet.
