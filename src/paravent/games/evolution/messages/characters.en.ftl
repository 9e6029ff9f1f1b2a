## The sheet

field-profile = Profile
field-set_aside = Skill points set aside
field-wealth = Wealth level
field-ruin = Amnesia die
field-funds = Equipment money ($)
field-money = Pocket money ($)
field-belongings = Belongings
field-count = Number
field-experience_points = Experience points
dollars = ${ $amount }
sheet-wealth = Wealth
wealth-level = { $level } · { $name }
sheet-pick-up = Pick up
sheet-put-down = Leave
sheet-award = Award
sheet-pocket = In pocket
sheet-funds = Equipment money
experience-beside = Experience in { $parameter }

## House rules

field-price = Price in $ (0: not for sale)
field-added_skills = Added skills
field-episode_points = Points to buy Episodes with
field-episode_levels = Episodes of level 1, 2 and 3
field-cost = Cost
field-skill_points = Skill points
field-profiles = Profiles
field-rift = Required Rift
field-secondary = Secondary Rifts
field-wealth_levels = Wealth levels, from 1 to 6
field-multiplier = In pocket: Genius d6 ×
field-equipment = Equipment ($)
field-discount = Discount (%)
field-keeps = Keeps unspent money
field-amnesia = Three-year amnesia
field-amnesia_die = Faces of the amnesia die
field-skill_cost = Skill: XP per level aimed at
field-characteristic_cost = Characteristic: XP per level aimed at
field-rift_cost = Rift: XP per level aimed at
field-quality_points = Quality points at creation
field-highest_new_quality = Highest Quality at creation
bad-list = "{ $name }": give 1 to { $most } names, separated by commas, of { $longest } characters at most
listed-twice = "{ $name }" is listed twice: remove or rename one
one-row-a-level = { $table }: it takes { $count } rows, one for each level
empty-table = { $table }: keep at least one row
unlisted-rift = The profile "{ $profile }" names "{ $name }": add it to the Rifts
too-many-quality-points = Five Qualities of { $most } at most cannot take { $points } points
qualities-overspent = The Qualities share { $points } points, and you give them { $spent }: lower one.

## Creation

step-episodes = Your life
step-episodes-help = With { $points } points, buy three to five Episodes of your past; set their levels below the list. High levels make you richer, but many Episodes give more skills.
step-skills-help = Each Episode's points are already shared out: adjust them, or move on. Past { $most } in a skill, they are set aside.
step-skills-empty = Your skills come from your Episodes: choose those first, in step 1.
step-scores-help = Share out { $points } points. The weak Characteristic loses nothing: in play, it lends its points to the others.
step-qualities-help = One Quality for each Characteristic, for life. If you invent one, the GM will have to accept it.
step-rifts-help = These are your powers. Your profile gives one, with a score of { $score }. Then add one with a score of 2, or two with a score of 1.
step-gear = Equipment
step-gear-help = Wealth { $level }, { $name }: you have ${ $dollars }, and keep what you do not spend. Damage of 2g1: roll 2 dice, keep 1.
level-option = Level { $level }
level-detail = costs { $cost }
which-speciality = Speciality in { $skill }
quality-of = Quality of { $characteristic }
quality-score-of = This Quality's score
ask-ruin = Amnesia: roll 1d{ $faces }, the wealth levels lost
ask-concept = Your character, in a few words (optional)
points-left =
    { $count ->
        [one] { $what }: { $count } point is left to share out.
       *[other] { $what }: { $count } points are left to share out.
    }
points-over =
    { $count ->
        [one] { $what }: take { $count } point off.
       *[other] { $what }: take { $count } points off.
    }
too-high = { $what }: bring this score down to { $most }, the most at creation.
choose-weakness = Choose your weak Characteristic.
choose-quality = Choose a Quality for: { $characteristics }.
invented = "{ $name }" is not in the table's lists: change it, or ask the GM to accept it.
on-sheet-twice = "{ $name }" is there twice: keep one line.
not-taught = { $skill }: your Episodes do not give it so many points. Take { $count } off.
nothing-to-set-aside = Only points past { $most } in a skill are set aside: take { $count } off.
choose-profile = Choose a Doppelganger profile.
required-rift = The { $profile } profile calls for { $rift } at { $score }.
foreign-rift = { $rift } is not a Rift of the { $profile } profile: choose another.
wrong-wealth = With these Episodes, your wealth level is { $level }: correct it.
roll-ruin = Roll the amnesia die, and note what it shows.
overspent = Your equipment is ${ $count } over your budget: give something up.
not-for-sale = "{ $name }" cannot be bought: remove it, or ask the GM to accept it.
not-yet-earned = A new character has no experience and no pocket money: set them to 0.

## Experience

action-award = Award experience
action-improve = Improve
for-whom = For whom
what-to-improve = What improves?
what-to-improve-with = What improves, with { $points } XP?
next-level = { $now } → { $level }: { $cost } XP
next-level-beside = { $now } → { $level }: { $cost } XP, out of { $points }
towards-next-level = { $points }/{ $cost } XP
to-learn = To learn
too-dear = Too dear for now
awarded = { $who } gains { $points } XP.
    .veiled = { $who } gains experience.
awarded-beside = { $who } notes { $points } XP beside { $parameter }.
    .veiled = { $who } gains experience.
    .shared = { $who } gains { $points } XP.
improved = { $who } reaches { $level } in { $parameter }, for { $cost } XP. Left: { $left }.
    .veiled = { $who } improves.
lacks-experience = { $parameter } at { $level } costs { $cost } XP, and { $who } has only { $points } for it.
    .veiled = { $who } lacks experience.
at-its-highest = { $parameter } cannot go past { $most }.
not-in-a-fight = That must wait for the end of the fight.

## Money and equipment

action-new-scenario = New scenario: pocket money
action-amnesia = Three-year amnesia
action-earn = Receive money
action-pay = Spend
action-buy = Buy
action-pick-up = Pick up a weapon or armour
action-put-down = Leave a weapon or armour
roll-pocket-money = Pocket money
roll-amnesia = Amnesia
how-much = How many dollars?
how-much-of = How much, out of ${ $held }?
which-gear = Weapon or armour
what-to-buy = What to buy, with ${ $held }?
priced = { $worth }, ${ $price }
money-lost = { $who } loses the ${ $amount } that were left.
    .veiled = { $who } loses what money was left.
pocket-money = { $who } gets { $rolled } × ${ $multiplier }, and has ${ $money } in pocket.
    .veiled = { $who } gets pocket money.
ruined = After three years away, the wealth of { $who } falls to level { $level }.
    .veiled = { $who } pays for three years away.
already-ruined = { $who } has already rolled the amnesia die.
earned = { $who } receives ${ $amount }.
    .veiled = { $who } receives money.
paid = { $who } spends ${ $amount }. Left: ${ $left }.
    .veiled = { $who } spends money.
lacks-money = It takes ${ $amount }, and { $who } has only ${ $held }.
    .veiled = { $who } lacks the money.
bought = { $who } buys: { $name }, for ${ $amount }.
    .veiled = { $who } buys: { $name }.
picked-up = { $who } picks up: { $name }.
put-down = { $who } leaves: { $name }.
armour-stowed = { $who } packs away: { $name }.

## The GM's side

generator-extra = Extra
extra-role = Role
extra-grade = Grade
role-brawler = Brawler
role-blade = Knife fighter
role-gunman = Gunman
role-soldier = Soldier
role-bystander = Bystander
grade-novice = Novice
grade-seasoned = Seasoned
grade-elite = Elite
generator-doppelganger = Random Doppelganger
scored = { $name } { $score }
scored-with = { $name } { $score } ({ $quality })
stat-defence = Defence
stat-defences = passive { $melee } ({ $ranged } at range), active { $active }
stat-attack = { $roll }, Potential { $potential }
several = { $name } × { $count }
column-target = SD
column-check = Check
column-effect = Effect
column-potential = Potential
column-price = Price
column-penalty = Penalty
column-healing = Healing
column-damage = Damage
column-pocket = In pocket
column-equipment = Equipment
column-experience = XP
table-targets = Targets (SD)
table-health = Health (V: Vigour)
target-usual = Usual check
target-landing = Fall: { $skill }
table-moves = In a fight
table-hazards = Hazards
table-trunks = Common trunks
other-trunks = The others
times-level = { $cost } × new level
pocket-lost = Genius d6 × { $multiplier }
pocket-kept = Genius d6 × { $multiplier }, kept
discounted = ${ $amount }, at { $discount }% off
damage-up-to = ≤ { $times }V
damage-above = > { $times }V
damage-from = ≥ { $times }V
damage-fatal = { $times }V + 6
heals-minutes = 1 HP / (10 − V) min
heals-hours = { $points } HP / (10 − V) h
heals-days = 2 HP / (10 − V) days
heals-not = −1 HP / { $seconds } s
target-conscious = Stay conscious, { $health }
target-medicine = damage − V
brief-round = Dexterity actions, +1 with Quick
brief-attack = Beat the Defence; damage: Potential + MR
brief-create-opening = { $worth } for each Turn passed
brief-flurry = All attacks at once, until one misses
brief-rage-attack = More damage; { $penalty } passive Defence
brief-active-defence = At one's Rank, instead of attacking
brief-soak = Free, after any hit
brief-fall = { $dice }d6 per { $metres } m, less the MR of Acrobatics
brief-elements = Nd6 − passive Defence, each turn
brief-poison = Nd6 − (Vigour + Grit)
skill-in-all = { $skill } ({ $total } in all)
