## The passe d'armes

round-name = Exchange { $number }
first-round = Start the fight
next-round = Settle the exchange
attack = Attack
attack-target = Attack: { $who }
attack-otherwise = Attack
    .detail = Target, weapon, Energies
defend = Defend
    .detail = Without attacking
defend-hard = Defend all out
    .detail = With Energies
weapon = Weapon
faces-one = Face my target only
aim-at = Aim at a zone (−3 or −4)
declares-attack = { $who } will attack { $target } ({ $weapon }).
declares-target = { $who } will attack { $target }.
declares-defence = { $who } will only defend.
passe-is-lost = { $who } can only defend for the rest of this exchange.
no-arm-left = { $who } has no sound arm left to hold a weapon.
tag-attacks = Attacks { $who }
tag-defends = Defends
tag-busy = Can only defend
tag-lurks = Lies in wait
tag-held = Under water
tag-dying = Exchanges left to live: { $passes }
roll-melee = Attack
roll-shot = Shot
roll-parry = Defence
outnumbered = Outnumbered
outnumbering = Strength in numbers
hard-to-hit = Hard to hit
aimed-zone = Aiming at a zone
overwhelmed = { $who } has too many foes to fend them all off.
misses = { $who } misses { $target }.
parried = { $target } holds { $who } off.
hits = { $who } hits { $target }.

## Damage

roll-zone = Zone hit
roll-damage = Damage
roll-pain = Bearing the pain
part-zone = This die tells which zone is hit.
part-leg = Which leg? Even is the left.
part-damage = This is the damage, without the margin.
columns = no damage
columns-pv = { $pv } PV
columns-ps = { $ps } PS
columns-pv-ps = { $pv } PV, { $ps } PS
damage-total = MR { $margin } + dice = { $total }, read in { $columns }.
    .veiled = The MR is added to the damage dice.
armour-off-total = { $who }'s armour takes { $points } off the total.
    .veiled = { $who }'s armour softens the blow.
armour-off-points = { $who }'s armour takes { $points } off the points lost.
    .veiled = { $who }'s armour softens the blow.
unharmed = { $who } loses nothing.
loses = { $who } loses { $points } { $pool }.
    .veiled = { $who } weakens.
loses-in-zone = { $who } loses { $points } PV ({ $zone }).
malaise-grows = Malaise: { $penalty } to all of { $who }'s tests.
    .veiled = Malaise grips { $who }.
zone-unusable = { $who }: { $zone } out of use.
all-ps-lost = The shock takes all of { $who }'s breath.
loses-next-passe = The pain costs { $who } an exchange.
now-in-condition = { $who }: { $condition }.
dies-untreated = Left untreated, { $who } dies.
condition-stabilised = Down, but stable

## Drowning

hold-on = Drag { $prey } under water?
hold = Hold on
    .detail = The prey risks 1 PS an exchange
let-go = Let go
grip = Grip
roll-break-free = Breaking free
roll-breath = Holding one's breath
holds = { $who } drags { $prey } under water.
breaks-free = { $who } breaks free.
holds-breath = { $who } stays under, but holds out.
chokes = { $who } swallows water.
lets-go = { $who } lets go.
holds-nobody = { $who } is holding nobody.

## Care

hurt = Hurt
heal = Heal
amount = Points
gauge = Gauge
zone = Zone, for PV
patient = Patient
other-patients = Other characters
rescue = Help { $who }
roll-first-aid = Treatment
pv-to-treat = PV lost
no-aid-to-oneself = First aid is given to someone else.
aid-is-no-use = First aid can do nothing for { $who }: it takes a wound under an hour old that nobody has tried to treat.
aid-works = { $who } treats { $patient }.
aid-fails = { $who } fails to treat { $patient }.
stabilised = { $who } is out of danger.
regains = { $who } regains { $points } { $pool }.
    .veiled = { $who } regains some strength.
helps-once-a-passe = { $who } has already given first aid in this exchange.
a-passe-goes-by = That took as long as an exchange.
still-dying = { $who } is still dying: time will not help, only first aid will.
needs-more-time = { $who } regains no { $pool } yet: a point comes back in { $pace }.
needs-rest = Without rest, { $who } regains no { $pool }: a point comes back in { $pace }.
nothing-to-heal = { $who } has nothing to heal there.

## Fields

not-in-table = not listed
field-weapons = Weapons
field-armours = Armour
field-fists = Weapon of the bare-handed
field-worn = Armour worn
field-arms = Arms
field-legs = Legs
field-style = Use
value-unarmed = Unarmed
value-melee = Hand to hand
value-ranged = Ranged
field-pv_shift = Added to the total, for PV
field-ps_shift = Added to the total, for PS
field-drowns = Drowns its prey
field-martial = Fighting is part of the trade
field-tended = First aid already tried
field-stabilised = No longer dying
field-dead = Died untreated
field-wound_age = Age of the last wound (s)
field-dying_for = Time spent dying (s)
field-towards_pv = Time towards the next PV (s)
field-towards_ps = Rest towards the next PS (s)
field-towards_ep = Rest towards the next EP (s)
field-armour_reduces = Protection comes off
value-total = The total of MR + 2d6
value-points = The PV and PS lost
field-passe_seconds = Length of an exchange (s)
outright-formula = Or a formula, like [D] or 1d3
range-across = Range, from the places: { $range }.
