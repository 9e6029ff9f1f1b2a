simulacres = SimulacreS Alternative
    .pitch = Any adventure on two dice: one Component, one Means, one Domain.
    .credit = By Richard Renaud, on Pierre Rosenthal's SimulacreS. SimulacreS is Pierre Rosenthal's trademark and copyright: a free project may reuse its rules if it says so, and commercial use needs his permission.

## The form of a test

component = Component
means = Means
domain = Domain
talent = Talent
other-talents = Other talents
level = { $level }
score = The creature's value
whole-value = Or the test's value
preset = Usual test
target = Target (answers with “{ $test }”)
in-metier = Within their trade ({ $bonus })
plain-test = Test
metier-test = Trade test
difficulty = Difficulty
difficulty-very-hard = Very hard
difficulty-hard = Hard
difficulty-awkward = Awkward
difficulty-normal = Normal
difficulty-handy = Fairly easy
difficulty-easy = Easy
difficulty-very-easy = Very easy
distance = Range
range-point-blank = Point blank
range-near = Near
range-normal = Normal
range-far = Far
range-very-far = Very far

## The roll

roll-check = Test
roll-resist = The target's test
roll-critical = Critical dice
roll-second-thought = Last chance
part-pool = The lower, the better.
part-critical = A critical success! These dice add to your margin.
formula = { $component } + { $means } + { $domain }
test-value = Test value
margin-of-success = MR { $size }
margin-of-failure = ME { $size }
against-under = to be under
against-at-most = to be at most
critical-dice = Critical
double-one = Double 1
double-six = Double 6
critical-by-talent = Critical, thanks to the talent
gap = Gap
raised-margin = Margin
tie-fails = Matching the value is not enough
margin-excellent = Excellent
margin-very-good = Very good
margin-good = Good
margin-normal = Ordinary
margin-nearly = Nearly
margin-bad = Bad
margin-very-bad = Very bad
margin-raised = The critical dice raise { $who }'s margin to { $margin }.
    .veiled = The critical dice add to { $who }'s margin.
margin-raised-against = The critical dice raise { $who }'s margin against { $against } to { $margin }.
    .veiled = The critical dice add to { $who }'s margin against { $against }.

## Refusals

value-and-scores = Give either the test's value (value) or its three scores (component, means, domain), not both.
scores-missing = Missing: { $names }. Give the test's three scores (component, means, domain), or else its value (value).
cannot-act = { $who } is in no state to make a test ({ $condition }).
cannot-move = { $who } is in no state to act ({ $condition }).
no-such-score = { $who } has no { $score } value.
unusable-talent = { $talent } is a level X talent: { $who } cannot try it without having learnt it.
cannot-pay = { $who } cannot pay for these Energies: they cost { $points } { $pool }, with { $left } left.
    .veiled = { $who } has too little left to pay for these Energies.
over-score = { $who } cannot put more than { $score } { $energy } into a test, counting the effort under way.
    .veiled = { $who } cannot put that much { $energy } into a test.
no-effort = { $who } has no effort under way.

## Energies

paid-with = Pay for Energies with
pay-ps = PS, for this roll
pay-ep = EP, for the whole action
same-action = Same action: { $bonus } already paid for
energy-paid = { $who } spends { $points } { $pool } on Energies, and has { $left } left.
    .veiled = { $who } draws on Energies.
last-ps = That was the last PS: { $who } passes out after this test.
last-ep = That was the last EP: { $who } is in shock after this test.
effort-begins = { $who } keeps this bonus while the same action goes on.
effort-holds = { $who } carries on the same action: { $bonus }, with nothing more to pay.
    .veiled = { $who } keeps up the effort.
effort-ends = { $who } lets the effort go.
end-effort = End the effort
effort-detail = { $bonus } on { $formula }

## What a test sets off

how-hard-to-resist = { $attacker } targets you ({ $attempt }). Will you put Energies into resisting?
resist = Resist
opposing-margin = Opponent's margin
cannot-resist = { $target } can do nothing about it.
intimidate-works = { $target } gives way to { $attacker }.
intimidate-foiled = { $target } stands up to { $attacker }.
seduce-works = { $target } falls for { $attacker }.
seduce-foiled = { $target } resists { $attacker }'s charm.
sneak-works = { $target } does not hear { $attacker }.
sneak-foiled = { $target } hears { $attacker }.
tail-works = { $target } has no idea that { $attacker } is following.
tail-foiled = { $target } senses that { $attacker } is following.
best-cover = With Camouflage, { $who } finds the best cover around.
second-thought-comes = { $who } senses in time that this is the wrong move.
second-thought-fails = Nothing warns { $who } of the mistake.

## The usual tests

theme-act = Act
theme-observe = Observe
theme-persuade = Influence
theme-think = Think
preset-melee = Fight with a weapon
preset-brawl = Fight unarmed
preset-shoot = Shoot
preset-take-cover = Take cover
preset-sneak = Move silently
preset-drive = Drive a modern vehicle
preset-first-aid = Give first aid
preset-hold-breath = Hold your breath
preset-survive = Survive
preset-notice = Notice a detail
    .domain = Domain: Human with the naked eye, Material with an instrument
preset-listen = Listen
preset-search = Search a place
    .domain = Domain: Natural outdoors, Human in town, Material for an object
preset-tail = Tail someone
preset-find-way = Find your way
    .domain = Domain: Natural in the wild, Human in town
preset-sixth-sense = Sixth sense
preset-fast-talk = Fast-talk
preset-intimidate = Intimidate
preset-seduce = Seduce
preset-calm-animal = Calm an animal
preset-stand-firm = Stand firm
preset-resist-charm = Resist charm
preset-cross-check = Cross-check facts
preset-remember = Remember
preset-solve = Solve a problem
preset-create = Create, invent
preset-repair = Repair, unjam
preset-defuse = Defuse a bomb
preset-second-thought = Sense the wrong move
