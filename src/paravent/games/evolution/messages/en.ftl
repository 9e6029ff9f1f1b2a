evolution1 = AmnesYa 2K51, Evolution
    .pitch = Amnesiac Doppelgangers in 2051. Roll a fistful of dice, keep the best, watch for runs.
    .credit = Deadcrows Studios.
evolution2 = AmnesYa 2K51, Evolution 2
    .pitch = The same world, with its rules recast. Three dice, three scores, and every run teaches you something.
    .credit = Raphaël Bardas, Deadcrows Studios.

## The sheet

value-classe = Style
value-genie = Genius
value-vigueur = Vigour
value-adresse = Dexterity
value-hargne = Grit
field-classe = { value-classe }
field-genie = { value-genie }
field-vigueur = { value-vigueur }
field-adresse = { value-adresse }
field-hargne = { value-hargne }
field-concept = Concept
field-description = Portrait
field-episodes = Episodes
field-level = Level
field-scores = Characteristics
field-characteristic = Characteristic
field-weakness = Weak Characteristic
field-qualities = Qualities
field-quality_scores = Quality scores
field-skills = Skills
field-skill = Skill
field-rifts = Rifts
field-name = Name
field-score = Score
field-nexts = NEXTS
field-regressions = Regressions
field-experience = Experience
field-parameter = Score that earns them
field-points = Points
field-damage = Damage taken
field-floating = Floating points
field-reserves = Seduction and Repartee reserves
field-person = With whom
field-size = Reserve
with-speciality = { $trunk } / { $speciality }
with-subject = { $field } ({ $subject })
no-speciality = “{ $skill }” is a complex skill: add its speciality, as in “{ $example }”

## Health

hit-points = HP
health-fit = Fit
health-shaken = Shaken
health-wounded = Wounded
health-knocked-out = Knocked out
health-gravely-wounded = Gravely wounded
health-dead = Dead

## The form of a check

skill-or-none = Skill (none: a raw check)
through-trunk = Through the common trunk
without-skill = Unskilled
family-physical = Body and senses
family-attack = Attack
family-defence = Defence
family-social = People
family-knowledge = Knowledge
family-craft = Crafts
target = Difficulty (SD)
raw = Raw check
quality = Quality
named-quality = Quality: { $quality } ({ $worth })
hargne-first = Grit: +6, but 2s count as 1s
hargne-second = Grit: a fourth die
spend = Draw on the reserve
confrontation = Confrontation, with no SD
roll-bonus = Extra dice rolled
keep-bonus = Extra dice kept
favourite = { $characteristic }, SD { $target }
skill-or-raw = Skill (skill): give its score, 0 if it is lacking, or ask for a raw check (raw=true).
skill-and-raw = A raw check (raw) uses no skill (skill): give one or the other.
pool-too-large = { $rolled }g{ $kept }: too many dice to work out the odds. Roll at most { $most }, with dice rolled × dice kept no more than { $product }.

## The roll

roll-check = Check
part-pool = Start with the coloured die.
part-confirm = The coloured die counts as 1: roll one more die, for the Fumble.
part-evolution = The Evolution die, the coloured one.
formula = { $characteristic } and { $skill }
pool = { $rolled }g{ $kept }
points = { $points }
dice-rolled = Dice rolled
dice-kept = Dice kept
margin-of-success = MR { $size }
margin-of-failure = ME { $size }
aim = { $needed } or more on { $roll }
aim-highest = highest on { $roll }
against-target = against SD
evolution = Evolution
evolution-die = Evolution die
confirming-die = Confirmation
hargne-source = Grit
bonus = adjustment
reserve = reserve
unskilled = unskilled
common-trunk = common trunk
floating-source = floating points
floating-capped = floating points, 2 at most
pool-floor = minimum
pool-ceiling = for want of dice
remark-unskilled = Unskilled: no Evolution
remark-confrontation = Confrontation: the higher total wins
remark-tie-succeeds = SD just reached
remark-tie-fails = The SD had to be beaten
remark-twos = Grit: 2s count as 1s
remark-fourth-die = Grit: a fourth die
remark-runs = { $runs } runs, which all count
remark-fumble-confirmed = Fumble: a 1 on the coloured die, confirmed
remark-fumble-averted = A 1 on the coloured die, but no Fumble
remark-fumble-ones =
    { $ones ->
        [one] Fumble: one die at 1
       *[other] Fumble: { $ones } dice at 1
    }
remark-regression = A run in a Fumble: Regression
remark-die-apart = The Evolution die stays out of the total

## What follows a roll

done = Continue
regressed = { $who } suffers a Regression, for a tally of { $tally }.
    .veiled = { $who } suffers a Regression.
regression-cost = { $who } suffers a Regression. What does it cost?
ask-cost = Its price, if you want it in the log
regression-paid = The price for { $who }: { $cost }
relapsed = A 1 on the Evolution die: { $who } takes a Regression point, for a tally of { $tally }.
    .veiled = A 1 on the Evolution die: { $who } takes a Regression point.
experience-where = You earn { $points } experience points. Where do you note them?
experience-held = { $points } XP so far
learnt-from-run = Evolution: { $who } notes { $points } experience points beside { $parameter }.
    .veiled = Evolution: { $who } earns experience.
learnt-from-die = A 6 on the Evolution die: { $who } notes { $points } experience points beside { $parameter }.
    .veiled = A 6 on the Evolution die: { $who } earns experience.

## Reserves

reserve-over-whom = Your { $skill } hits home, and its margin becomes a reserve. With whom?
ask-person = Their name (no name, no reserve)
reserve-won = { $who } now has a reserve of { $size } with { $person }.
    .veiled = { $who } wins a reserve with { $person }.
reserve-stands = { $who } keeps the reserve with { $person }, which was worth at least this margin.
reserve-spent = { $who } draws { $spent } from the reserve with { $person }, leaving { $left }.
    .veiled = { $who } draws on the reserve with { $person }.
reserve-not-social = A reserve serves only in social checks: with Style, or with a people skill.
reserve-with-whom = Say whose reserve you are drawing on.
reserve-too-small = { $who } has a reserve of only { $held } with { $person }.
    .veiled = { $who } has too small a reserve with { $person }.

## Floating points

action-move-floating = Move floating points
action-return-floating = End of scene: return the points
floating-to = To
floating-spare = { $spare } to draw from { $weakness }
floating-lent =
    { $points ->
        [one] 1 point moved
       *[other] { $points } points moved
    }
floating-moved =
    { $who } moves { $points ->
        [one] 1 floating point
       *[other] { $points } floating points
    }: { $characteristic } is now { $score }.
    .veiled = { $who } moves floating points.
floating-returned = The scene is over for { $who }: the floating points go back.
no-weakness = { $who } has no weak Characteristic to draw on.
floating-spent = { $who } has too few floating points: { $spare } left.
    .veiled = { $who } has too few floating points.
floating-too-high = { $characteristic } can neither gain more than { $rise } points nor go past { $highest }.
nothing-floating = { $who } has moved no floating points.

## House rules

field-tie_succeeds = Rolling the SD exactly succeeds
field-health_scale = Health scale
value-short = Short (5 × Vigour + 6 HP)
value-long = Long (10 × Vigour + 6 HP)
field-shortest_run = Dice needed for a run
field-usual_target = SD proposed by default
field-common_trunk_penalty = Penalty of the other common trunks
field-floating_floor = Score that the weak Characteristic keeps
field-knock_out_dice = Penalty in dice, from Knocked out on
field-fumble = Fumble (a number: that many dice at 1)
value-confirmed = A 1 on the coloured die, then confirmed
value-majority = A majority of 1s
field-confirming_face = Lowest face that confirms a Fumble
field-fewest_rolled = Fewest dice rolled
field-regression_points = Points that a Regression is worth
field-evolution_die = Roll the Evolution die
field-defence_base = Base of the passive Defence
field-points_per_die = Points that a die of the first edition is worth
verdict-fumble = Fumble
verdict-regression = Regression
verdict-total = Total { $total }
