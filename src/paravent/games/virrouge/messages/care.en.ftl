## Wounds

on-torso = to the torso
on-head = to the head
on-arms = to an arm
on-legs = to a leg
physical-absorbed = { $who }: armour takes { $points } off the damage.
    .veiled = { $who }: armour softens the blow.
energy-absorbed = { $who }: the shield takes { $points } off the damage.
    .veiled = { $who }: the shield softens the blow.
natural-absorbed = { $who }: natural protection takes { $points } off the damage.
    .veiled = { $who }: natural protection softens the blow.
unscathed = { $who } loses no PV.
wounded = A hit { $zone }: { $who } loses { $points } PV.
    .veiled = { $who } takes a hit { $zone }.
pe-lost = { $who } loses { $points } PE.
pv-lost = { $who } loses { $points } PV.
    .veiled = { $who } loses PV.
now-unconscious = { $who } passes out.
now-dying = { $who } is dying, and loses 1 PV every second turn.
now-dead = { $who } dies.
bleeds = { $who } bleeds, and loses { $points } PV.
    .veiled = { $who } bleeds.
state-stable = Unconscious, stable

## Care

action-hurt = Deal damage
action-heal = Heal
amount = Points
hurt-unstoppable = Ignores protection
hurt-physical = Physical
hurt-energy = Energy
healed-gauge = Gauge
action-stabilise = Stabilise
stabilise-someone = Stabilise { $who }
patient = Patient
roll-first_aid = Stabilising
stabilised = { $who } stops bleeding.
still-bleeds = { $who } is still bleeding.
not-bleeding = { $who } is not bleeding.
takes-a-turn = In a fight, stabilising someone takes your turn.
aid-takes-time = The try takes { $seconds } seconds.
one-try-a-turn = { $who } has already tried this turn.
mends-only-at-rest = { $who } regains no PV without rest.
mends-by-the-day = { $who } regains no PV yet: it takes a whole day of rest.
rest-mends-nothing = At this table rest gives { $who } no PV back.
cannot-act = { $who } is in no state to act.
beyond-care = No care will bring { $who } back.
pv-regained = { $who } gets { $points } PV back.
    .veiled = { $who } gets PV back.
wakes = { $who } comes round.
breath-back = { $who } gets all PE back.

## Breaking and mending

item = Item
owner = Whose
action-strain = Test an item's resistance
roll-resistance = Resistance
item-holds = { $item } ({ $who }): holds, up to { $range }.
    .veiled = { $item } ({ $who }): holds.
item-breaks = { $item } ({ $who }): out of order, breakage { $breakage }.
    .veiled = { $item } ({ $who }): out of order.
item-unusable = { $item }: out of order until repaired.
action-repair = Repair
roll-repair = Repair
breakage-source = breakage
repaired = { $item } ({ $who }): working again.
not-repaired = { $item } ({ $who }): still out of order.
no-repair-in-a-fight = A repair must wait for the end of the fight.

## The sheet and the house rules

field-weapons = Weapons
field-protections = Protections and shields
field-breakage = Breakage (0: working)
field-stabilised = Stabilised
field-bled_for = Seconds of bleeding so far
field-rested_for = Seconds of rest so far
field-breathed_for = Seconds spent catching breath
field-pe_cost = PE cost
field-damage_bonus = Damage bonus
field-skill = Skill
field-damage_dice = Number of damage dice
field-damage_die = Sides of the damage die
field-nature = Kind of damage
field-natural = Natural weapon
field-ranged = Ranged, even without Shooting
field-resistance = Holds up to
field-resistance_die = Resistance die
field-price = Price
field-torso = Torso
field-head = Head
field-arms = Arms
field-legs = Legs
field-halves_round_up = Half a PE cost rounds up
field-off_balance_penalty = Attack penalty after a critical defence
field-limb_penalty = Penalty for aiming at an arm or a leg
field-head_penalty = Penalty for aiming at the head
field-repair_penalty = Repair penalty per point of breakage
field-pv_per_day = PV regained per day of rest
field-breather_minutes = Minutes to get all PE back
field-unlisted_pe_cost = PE cost of an unlisted attack skill
field-unlisted_damage_bonus = Damage bonus of an unlisted attack skill
value-repair = Repair
value-physical = Physical
value-energy = Energy
value-d10 = d10
value-d12 = d12
