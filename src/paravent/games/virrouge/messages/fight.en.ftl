## The turn

first-round = Begin the fight
roll-tie = Tied initiative
placed-by-skill = { $who }: { $score } in stealth or spotting.
    .veiled = { $who } takes a place in the order.
placed-by-phy = { $who }: { $score } in PHY.
    .veiled = { $who } takes a place in the order.
tag-defenceless = defenceless
tag-winded = loses next turn
tag-goes-first = first next turn
tag-off-balance = { $penalty } to attack

## Attacking

action-attack = Attack
attack-someone = Attack: { $who }
other-attack = Other attack
    .detail = target, weapon, zone
weapon = Weapon
broken-weapons = Out of order
zone = Zone
weapon-and-cost = { $cost } · { $weapon }
costs-pe = { $cost } PE
costs-too-much = eats into PV ({ $cost } PE)
roll-attack = Attack
roll-damage = Damage
part-damage = The weapon's dice, without the bonus.
aimed-at-torso = aimed at the torso
aimed-at-head = aimed at the head
aimed-at-arms = aimed at an arm
aimed-at-legs = aimed at a leg
off-balance = off balance
attacks = { $who } attacks { $target } ({ $weapon }).

## Defending

attacked = { $who } attacks you ({ $weapon }).
attacked-critically = { $who } lands a critical on you ({ $weapon }): only a critical stops it.
take-the-blow = Take it
    .detail = spends no PE
defence-insisted = { $skill }, rolling anyway
roll-defence = Defence
cannot-defend = { $who } cannot defend this turn.
stopped = { $who } stops the blow.

## Criticals

outmatched = The defence of { $who } is not enough: only a critical stops a critical blow.
goes-through = A critical hit: only natural protection counts for { $who }.
wide-open = { $who } is wide open: only natural protection counts.
seizes-initiative = { $who } stops the blow, and goes first next turn.
thrown-off = { $who } has { $penalty } on their next attack.
roll-fist = Botched blow
fist-hurt = { $who } strikes badly, and loses { $points } PV.
    .veiled = { $who } strikes badly, and is hurt.
who-is-hit = { $who } fumbles: who takes the blow?
someone = { $who }
blow-strays = The blow strays onto { $who }.

## Breath

pe-spent = { $who } spends { $points } PE.
    .veiled = { $who } spends PE.
pe-spent-half = { $who } spends { $points } PE (half cost).
    .veiled = { $who } spends half the PE.
pe-spent-double = { $who } spends { $points } PE (double cost).
    .veiled = { $who } spends double the PE.
overdrawn = Out of breath, { $who } pays { $points } PV and will lose the next turn.
    .veiled = Out of breath, { $who } will lose the next turn.
turn-lost = Out of breath, { $who } loses this turn: no attack, no defence.
action-full-rest = Rest fully
    .detail = +1d6 PE, no defence
action-guarded-rest = Rest on guard
    .detail = +1d4 PE
roll-rest = Rest
pe-regained = { $who } gets { $points } PE back.
    .veiled = { $who } gets some breath back.
guard-down = { $who } is off guard until the turn ends.
has-defended = { $who } has already defended this turn, and can only rest on guard.
