## Weapons

field-weapons = Weapons
field-dice = Number of dice
field-sides = Sides
field-shots = Shots
field-reload_actions = Actions to reload
field-fired = Shots fired
field-count = Number
field-dodge_firearms = Gunfire can be dodged
field-turn_seconds = Seconds in a turn
weapon = Weapon
melee-weapon = { $weapon } { $damage }
firearm = { $weapon } { $damage }, { $left } { $left ->
        [one] shot
       *[other] shots
    }
tag-firearm = { $weapon } ({ $left })
    .veiled = { $weapon }
load = { $left }/{ $full } shots
in-hand = in hand
unknown-weapon = not in the table of weapons
actions-per-turn = Actions a turn
small-die = { $die } read off a d6
draw = Draw
draw-weapon = Draw: { $weapon }
free-before-initiative = free before initiative
change-weapon = Change weapon
draws = { $who } draws: { $weapon }.
already-in-hand = That weapon is already in hand: { $weapon }.
costs-an-action = The fight has begun: that takes an action, in turn.
reload = Reload
reload-all = Reload all weapons
reloads = { $who } reloads: { $weapon }.
still-reloading = { $who } is still reloading: { $weapon }.
reloads-all = { $who } reloads everything.
nothing-to-reload = No weapon in hand needs reloading.
not-drawn = It must be drawn first: { $weapon }.
not-loaded = It must be reloaded first: { $weapon }.

## Turns

round-name = Turn { $number }
first-round = Roll initiative
next-round = Next turn
roll-initiative = Initiative
field-keeps_initiative = Keep the initiative order from turn to turn
field-tie_die_sides = Sides of the die that splits initiative ties
roll-tie = Tie-break
quickest = Critical success: { $who } goes ahead.
loses-an-action = Critical failure: { $who } loses an action.
best-margin-first = Play goes from the best margin to the worst.
passes = { $who } lets an action go.
one-action = 1 action

## Attacks

attack = Attack
attack-someone = Attack: { $who }
attack-otherwise = Another attack
roll-attack = Attack
roll-dodge = Dodge
roll-parry = Parry
roll-damage = Damage
misses = { $who } misses { $target }.
attacks-you = { $who } attacks you ({ $weapon })
defence-dodge = Dodge
    .detail = 1 action
defence-parry = Parry
    .detail = 1 action, allows a riposte
defence-take = Take it
defended-dodge = { $who } dodges.
defended-parry = { $who } parries.
too-slow-dodge = { $who } does not dodge well enough.
too-slow-parry = { $who } does not parry well enough.
never-defends = { $who } does not try to defend.
no-action-to-defend = { $who } has no action left to defend with.
no-defence-from-bullets = At this table, gunfire is neither parried nor dodged.
riposte-question = You parried: strike back at { $who }?
riposte = Riposte
    .detail = 1 action, { $weapon }
keep-action = Keep my action
ripostes = { $who } strikes back.
hits = { $who } hits { $target }: { $boxes } { $boxes ->
        [one] box
       *[other] boxes
    } ({ $rolled } + MR { $margin }).
    .veiled = { $who } hits { $target }: { $boxes } { $boxes ->
        [one] box
       *[other] boxes
    }.

## Running

run = Run
flee = Try to flee
roll-run = Running
runs = { $who } runs.
cannot-get-away = { $who } cannot get away.
pursue-question = { $who } is running away
pursue = Give chase
let-go = Let them go
catches = { $who } catches { $target }.
gets-away = { $who } gets away.

## Wounds and care

field-rested = Rest so far (seconds)
field-next_care = Next care in (seconds)
field-rest_boxes = Boxes cleared by a day of rest
field-care_boxes = Boxes cleared by care, before the margin
hurt = Hurt
heal = Rub out wounds
is-hurt = { $who } loses { $boxes } { $boxes ->
        [one] box
       *[other] boxes
    }.
    .veiled = { $who } is hurt.
recovers = { $who } recovers { $boxes } { $boxes ->
        [one] box
       *[other] boxes
    }.
    .veiled = { $who } is better.
new-stage = { $who } is now: { $stage }.
dies = { $who } is dead.
care = Give care
    .detail = once a day for each patient
roll-care = Care
patient = Patient
other-patients = Nothing to do for them
care-fails = Care does not help { $who } today.
cannot-care = { $who } is in no state to give care.
care-in-a-fight = Care must wait until the fight is over.
beyond-care = { $who } is beyond care.
unhurt = { $who } has no wound.
already-cared-for = { $who } had care less than a day ago.

## Chases

field-ride = Seat in the chase
field-car = Car
field-role = Part
field-lag = Penalty
field-chase_lost_at = Penalty that loses a chase
field-chase_shots = Shots fired each leg of a chase
nothing-to-fire = { $who } has no firearm.
reloading-in-a-chase = In a chase, a shooter who runs dry spends a leg reloading.
value-fleeing = Fleeing car
value-pursuing = Pursuing car
value-driver = Drives
value-helper = Helps
value-shooter = Shoots
value-passenger = Does nothing
chase = Car chase
start-chase = Start a car chase
chase-seat = Seat in the chase
chase-leg = Roll a leg
end-chase = End the chase
roll-chase = Chase
fleeing-driver = Who drives away
pursuing-driver = Who drives after them
fleeing-helpers = Helping in the fleeing car
fleeing-shooters = Shooting from the fleeing car
pursuing-helpers = Helping in the pursuing car
pursuing-shooters = Shooting from the pursuing car
crew = { $parts }
crew-driver = { $who } driving
crew-helper = { $who } helping
crew-shooter = { $who } shooting
crew-passenger = { $who } aboard
chase-help = help
chase-fire = gunfire
chase-wounds = wounded crew
chase-lag = lost ground
chase-starts = { $who } drives after { $target }.
takes-seat = { $who } takes a seat: { $car }, { $role }.
loses-ground = { $who } loses ground: { $penalty } on the next leg.
neck-and-neck = Neck and neck: no penalty on the next leg.
chase-lost-fleeing = { $who } is caught: the chase is over.
chase-lost-pursuing = { $who } is shaken off: the chase is over.
chase-ends = The chase ends.
already-chasing = A chase is already on.
no-chase = No chase is on.
no-driver = A car has no driver: put someone at the wheel, or end the chase.
in-two-seats = { $who } can take only one seat.
lies-low = { $who } stays out of sight, and does not count in this leg.

## Being unable, and not healing

is-dead = { $who } is no longer alive.
stay-unarmed = Stay bare-handed
stays-unarmed = { $who } stays bare-handed.
mends-only-at-rest = { $who } does not heal without rest.
mends-by-the-day = { $who } clears nothing yet: it takes a whole day of rest.
rest-mends-nothing = At this table rest clears no box: { $who } needs care.
never-mends = { $who } does not heal, being undead.
order-is-kept = The order of the first turn is kept.
