## Barter and gear

action-barter = Barter or give
action-pick-up = Pick something up
action-drop = Leave something
barter-partner = With whom
a-trader = A trader
the-trader = the trader
barter-give = You give: { $given }
barter-take = You get: { $taken } · you give: { $given }
lot = { $items } (total: { $total })
empty-lot = nothing
deal = { $who } proposes a trade. Offered: { $offered }. Asked for: { $wanted }.
accept-deal = It's a deal
refuse-deal = Refuse
deal-done = { $who } trades with { $partner }. Given: { $offered }. Received: { $wanted }.
deal-refused = No deal between { $who } and { $partner }: nothing changes hands.
not-held = { $who } does not have, or no longer has: { $item }.
gone = no longer there
no-barter-in-a-fight = Barter must wait until the fight is over.
nothing-chosen = Choose at least one item.
too-many-goods = A sheet cannot hold more than { $most } items.
picks-up = { $who } picks up: { $item }.
leaves = { $who } leaves: { $items }.
broken-good = { $name } (broken)
priced = price { $price }
effect-and-price = { $effect } · { $price }
physical-weapon = { $skill } { $damage }
energy-weapon = { $skill } { $damage } energy
zone-cover = { $zone } { $points }
physical-cover = { $zones }
energy-cover = { $zones } (energy)
item-help = { $skill } { $bonus }

## Creation

step-identity = Who are you?
    .help = Write what you like. An occupation from the list preselects your skills.
step-skills = Skills
    .help = Free skills: { $count }, best with an attack and a defence among them. Each further skill costs { $price } reserve points and has a star.
step-body = Body
    .help = PHY settles initiative. Each point of a statistic above { $start } costs { $price } from the reserve; below it, you get as much back.
step-scores = Scores
    .help = A point of score costs 1 from the reserve (2 with a star), up to { $limit }. You may keep { $kept } for later.
    .empty = First choose your skills, in step 2.
step-gear = Gear
    .help = Take gear worth up to { $budget }. There is no money: you will barter with what you carry.
free-skills = Free skills
serves-alertness = initiative
serves-first_aid = stabilising
serves-repair = repairs
serves-attack = attack
serves-defence = defence
invented-skill = A skill of your own invention (if the GM agrees)
starred = { $skill } ★
too-few-skills = Choose { $count ->
        [one] one more free skill
       *[other] { $count } more free skills
    }.
too-many-skills = Too many skills have no star, for a limit of { $free }: remove { $count }, or buy them with a star.
not-listed = { $name } is not in the table's lists as written: choose something else, or ask the GM.
marked-by-play = { $skill }: a cross or a fumble threshold under { $fumble } only comes from play. Erase it.
own-base-score = { $skill } is unowned: leave it at its base score, { $base }, and its starting thresholds.
start-between = { $name }: choose a value from { $low } to { $high }.
statistic-missing = Add the statistic { $name }.
gauge-too-low = A character starts with at least { $start } { $gauge }: raise that maximum.
reserve-overspent = The reserve is overspent by { $count }: lower a score or give up a purchase.
reserve-unspent = { $count } left in the reserve, and you may keep only { $kept }: raise your scores.
reserve-miscounted = These purchases leave { $count } in the reserve: write that number on the sheet.
gear-overspent = Your gear is { $count } over the budget of { $budget }: remove something.
natural-weapon = { $name } is a natural weapon: remove it, or ask the GM.

## Ledger, stat blocks and extras

critical-of = { $skill }: critical threshold
fumble-of = { $skill }: fumble threshold
star-of = { $skill }: star
cross-of = { $skill }: cross
gear-total = Worth of the gear
rated = { $name } { $score }
rated-fully = { $name } { $score } [{ $critical }/{ $fumble }]
skill-and-cost = { $skill } ({ $cost } PE)
body-line = { $pv } PV · { $pe } PE · { $ratings }
extra = Extra
grade = Grade
role = Role
grade-detail = score { $score } · { $pv } PV
extra-fighter = Fighter
extra-shooter = Shooter
extra-scout = Scout
extra-trader = Trader

## House rules

field-statistic_weight = Base score gained per point of the linked statistic
field-starting_reserve = Starting reserve
field-kept_reserve = Reserve that may be kept after creation
field-starting_skills = Free skills at creation
field-starting_score_limit = Highest score at creation
field-starting_pv = Starting PV
field-starting_pe = Starting PE
field-starting_statistic = Starting value of a statistic
field-lowest_statistic = Lowest statistic at creation
field-highest_statistic = Highest statistic at creation
field-statistic_price = Price of a point of a statistic
field-natural_protection_price = Price of a point of natural protection
field-natural_protection_limit = Most natural protection at creation
field-gear_budget = Gear budget
field-broken_worth = Worth of a broken item, as a % of its price
field-grades = Grades of extras
field-base_shift = Shift from the base score
field-statistic = Linked statistic
listed-twice = “{ $name }” is listed twice: rename or remove one of the rows.
no-grade = Keep at least one grade of extra.
statistic-bounds-crossed = A statistic's starting value, { $start }, must lie between its lowest, { $low }, and its highest, { $high }.
no-such-statistic = { $skill } is linked to “{ $name }”, which is not one of the table's statistics ({ $known }).
