## Creation

field-careers = Careers
field-advantages = Advantages
field-disadvantages = Disadvantages
field-belongings = Belongings
field-dollars = Dollars
field-experience = Experience
listing = { $items }
portrait-line = Portrait, in one line
use-force = Strength: hitting, lifting
use-agilite = Agility: actions a turn, shooting, dodging
use-constitution = Constitution: health boxes
use-perception = Perception: aiming, noticing
use-esprit = Mind: knowing, keeping calm
use-presence = Presence: bluffing, intimidating
own-skill = A skill of your own (if the GM agrees)
own-skill-bonus = Its bonus
own-advantages = An advantage of your own (if the GM agrees)
own-disadvantages = A disadvantage of your own (if the GM agrees)
help-career = What do you do in Chicago? A career suggests skills, and forces none on you.
help-ranks = Share out { $points } points. A check adds two ranks, which 2d6 must not exceed.
help-skills = Share out { $points } points. Each raises the threshold of the checks it suits by 1.
help-advised = { $help } Your career suggests: { $skills }.
help-traits = Each advantage (+{ $worth }) is paid for with a disadvantage (−{ $worth }). You may take none.
help-weapons = You have ${ $dollars } to arm yourself. What is left stays in your pocket.
no-career = Choose a career.
unlisted = “{ $name }” is not in the list of { $list }: choose another, or ask the GM.
points-unspent = { $what }: you have { $count } { $count ->
        [one] point
       *[other] points
    } left to spend.
points-overspent = { $what }: take back { $count } { $count ->
        [one] point
       *[other] points
    }.
skill-too-high = Bring { $name } down to +{ $most } at most.
advantages-missing = Take { $count } more { $count ->
        [one] advantage
       *[other] advantages
    }, or remove as many disadvantages.
disadvantages-missing = Take { $count } more { $count ->
        [one] disadvantage
       *[other] disadvantages
    }, or remove as many advantages.
trait-off-scale = Set { $name } to +{ $worth } or −{ $worth }.
named-twice = “{ $name }” is there twice: keep only one.
too-rich = Weapons and cash come to ${ $count } more than the starting ${ $total }: give something up.
already-experienced = A new character has no experience: set it to 0.
undead-hero = A new character is alive: untick Undead.

## Experience

award = Award experience
award-also = The same for
points = Points
unspent-points = Points to spend
is-awarded = { $who } earns { $points } experience { $points ->
        [one] point
       *[other] points
    }.
raise-rank = Raise a characteristic
raise-skill = Raise a skill
to-spend = { $points } { $points ->
        [one] point
       *[other] points
    } to spend
next-step = { $now } → { $next }: { $price } { $price ->
        [one] point
       *[other] points
    }
no-higher = { $now }, at its highest
improves = { $who } raises { $name } to { $value }, for { $price } { $price ->
        [one] point
       *[other] points
    }.
    .veiled = { $who } improves.
at-its-highest = { $name } is already at its highest.
not-enough-experience = That takes { $price } { $price ->
        [one] point
       *[other] points
    } of experience, and you have { $held }.
learning-in-a-fight = Experience is spent after the fight.

## Money and weapons

dollars = ${ $amount }
price-tag = { $damage }, ${ $price }
in-pocket = Cash in hand
earn = Receive money
pay = Pay
amount = Amount (${ $held } in pocket)
recipient = To whom (optional)
earns = { $who } receives ${ $amount }.
    .veiled = { $who } receives money.
spends = { $who } spends ${ $amount }.
    .veiled = { $who } spends money.
pays = { $who } pays { $target } ${ $amount }.
    .veiled = { $who } pays { $target }.
not-enough-dollars = That takes ${ $price }, and you have ${ $held }.
too-many-dollars = A sheet holds no more than ${ $most }.
take-weapon = Buy or pick up a weapon
drop-weapon = Give or drop a weapon
weapon-to-buy = Weapon (${ $held } in pocket)
weapon-found = Picked up: nothing to pay
buys = { $who } buys: { $weapon }, ${ $amount }.
    .veiled = { $who } buys: { $weapon }.
picks-up = { $who } picks up: { $weapon }.
drops-weapon = { $who } drops: { $weapon }.
hands-over = { $who } gives { $target }: { $weapon }.
already-carried = { $who } already has this weapon: { $weapon }.
shopping-in-a-fight = Shopping will wait until the fight is over.

## House rules

field-price = Price ($)
field-first_skill = Suggested skill
field-second_skill = Other suggested skill
field-rank_points = Characteristic points at creation
field-skill_points = Skill points at creation
field-highest_skill = Highest bonus of a skill
field-trait_bonus = Worth of an advantage or disadvantage
field-starting_dollars = Starting dollars, weapons included
field-skill_cost = Cost of +1 in a skill
field-rank_cost = Cost of a rank, times the new rank
field-weak_extra_points = Points of a weak extra
field-ordinary_extra_points = Points of an ordinary extra
field-tough_extra_points = Points of a tough extra
no-careers = Keep at least one career.
too-few-skills = The listed skills can only take { $most } of the { $points } points: add skills, or lower the points.
field-bare_hands = Weapon of the empty-handed
field-melee_skill = Skill for striking and parrying
field-firearm_skill = Skill for shooting
field-dodge_skill = Skill for dodging
field-driving_skill = Skill for driving
field-care_skill = Skill for care
field-bluff_skill = Skill for bluffing
field-search_skill = Skill for searching
field-intimidation_skill = Skill for intimidating
