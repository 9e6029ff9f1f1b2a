## Gear and wounds on the sheet

field-weapons = Weapons
field-armour = Armour
field-armours = Armour
field-rolled = Dice rolled
field-kept = Dice kept
field-ranged = Ranged
field-bonus = Defence bonus
field-unconscious = Unconscious
field-stabilised = Stabilised
field-first_aid = Level of the skill that stabilised
field-treatments = Tries at medicine this week
field-treated_at = Start of that week (seconds of game time)
field-bleeding = Seconds since the last HP lost
field-mending = Seconds since the last HP regained
field-knock_out_target = Target to stay conscious when Knocked out
field-bleeding_seconds = Seconds for each HP lost, from Knocked out on
field-shaken_recovery = HP regained each period when Shaken
field-soak_target = Target of a soak
field-parry_cost = Actions lost by an attacker who is pushed back
out-cold = { $health }, unconscious
bleeding-out = { $penalty } · losing HP
sheet-fight = Fighting
sheet-actions = Actions a Round
sheet-passive = Passive Defence
sheet-active = Active Defence
sheet-at-range = { $value } at range
sheet-potential = Potential { $potential }

## Rounds and Ranks

round-name = Round { $number }
first-round = First Round
next-round = Next Round
action-declare = Declare the fight
    .detail = to act at Rank 1
action-steal = Steal the initiative
    .detail = a Confrontation of Dexterity
declares = { $who } declares the fight.
will-steal = { $who } will try to steal the initiative.
steals = { $who } steals the initiative.
fails-to-steal = { $who } fails to steal the initiative.
cannot-steal = To steal the initiative, { $who } must match the Dexterity of someone who has declared the fight.
ranks-are-set = The Ranks are set: wait for the end of the Round.
out-of-the-fight = { $who } is out of the fight.
ranks-set = The Ranks are set.
roll-tie = Tie for Rank
roll-steal = Stealing the initiative
create-opening = Create an opening
    .detail = pass, for { $bonus }
opening = opening
bides = { $who } waits for an opening: { $bonus } to the next check.
    .veiled = { $who } waits for an opening.
passes = { $who } passes.
cuts-in = { $who } seizes the opening and acts ahead of Rank.
tag-opening = opening { $bonus }
tag-declared = declares the fight
tag-stealing = stealing the initiative
tag-on-guard = on guard
tag-raging = rage, Defence −6
tag-bleeding = losing HP
tag-stabilised = stabilised

## Attacks

action-attack = Attack
attack-whom = Attack { $who }
attack-otherwise = Another attack
    .detail = target, weapon, Grit
weapon-roll = { $weapon }, { $roll }
flurry = Flurry
    .detail = up to { $count } blows
weapon = Weapon
rage = rage
rage-flag = With Grit: more damage, but Defence −6
flurry-flag = Spend all my actions in a flurry
off-hand = off hand
off-hand-weapon = Off-hand weapon
second-target = Off-hand target
melee-score = In melee (the better one by default)
quality-granted = Quality, if the GM agrees
attacks-with-quality = { $who } attacks with a Quality.
only-one-weapon = { $who } has only one such weapon.
second-target-needs-weapon = For a second target, choose an off-hand weapon.
aim-is-adresse = A ranged attack uses Dexterity.
roll-attack = Attack
roll-damage = Damage Potential
against-defence = against Defence
remark-defence-holds = The Defence had to be exceeded
rages = { $who } flies into a rage: Defence −6 until the Round ends.
rage-ends = The rage of { $who } subsides.
flurries = { $who } launches a flurry.
flurry-broken = Out of breath, { $who } is done for this Round.
two-weapons = { $who } attacks with both hands.
misses = { $who } misses { $target }.
hits = { $who } hits { $target }: { $damage } damage (Potential { $potential } + margin { $margin }).
    .veiled = { $who } hits { $target }.

## Defence

action-guard = Stand on guard
    .detail = Defence { $roll }
defence-base = base
weapon-defence = weapon defence
active-defence = active Defence
roll-guard = Active Defence
on-guard = { $who } stands on guard.
guard-no-better = { $who } falls back on passive Defence.
too-enraged = In a rage, { $who } can only soak.
parries = { $who } parries.
push-back = { $who } attacks you, and you parry. Will you try your strength?
push-back-yes = Push back
    .detail = to cost them an action
push-back-no = Leave it
roll-push = Trial of strength
pushed-back = { $who } is pushed back and loses time to act.
stands-firm = { $who } stands firm.
roll-soak = Soak
soaked = { $who } soaks { $soaked }.
    .veiled = { $who } soaks some of the damage.
soaked-all = { $who } soaks it all.

## Wounds and hazards

wounded = { $who } loses { $lost } HP: { $health }.
    .veiled = { $who } loses HP: { $health }.
unharmed = { $who } comes to no harm.
starts-bleeding = Without first aid, { $who } will go on losing HP.
bled = Untended, { $who } loses { $lost } HP: { $health }.
    .veiled = Untended, { $who } weakens: { $health }.
hold-on = You are badly hurt. How do you try to stay conscious?
hold-on-hargne = With Grit
hold-on-steady = Without Grit
roll-consciousness = Staying conscious
wakes = { $who } comes round.
holds-on = { $who } holds on.
passes-out = { $who } passes out.
owes-consciousness = { $who } must check again to stay conscious.
cannot-faint = { $who } has no check to make to stay conscious.
action-stay-conscious = Check to stay conscious
action-hurt = Deal damage
action-heal = Restore HP
action-fall = Fall
action-elements = Fire, storm, quake
action-poison = Poison
amount = HP
soakable = Allow a soak
metres = Height, in metres
rating = Strength of the hazard, in d6
roll-fall = Fall
roll-landing = Landing
roll-elements = Elements
roll-poison = Poison

## Care

healed = { $who } regains { $regained } HP: { $health }.
    .veiled = { $who } regains HP: { $health }.
action-stabilise = Stabilise someone
action-medicine = Medical care
stabilise-whom = Stabilise { $who }
treat-whom = Treat { $who }
patient = Patient
other-patients = The others
roll-stabilise = First aid
roll-medicine = Medicine
stabilised = { $who } stops losing HP.
still-bleeding = { $who } is still losing HP.
not-bleeding = { $who } has no bleeding to stop.
cannot-care = { $who } is in no state to tend anyone.
takes-a-turn = In a fight, first aid is given on your Turn.
no-medicine-in-a-fight = Medicine must wait until the fight is over.
beyond-medicine = Medicine can do nothing for { $who }: it is for the Knocked out and the Gravely wounded.
no-tries-left = { $who } can take no more treatment this week.
treatment-failed = { $who } is no better.
