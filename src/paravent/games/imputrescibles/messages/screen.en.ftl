## Extras

extra = Extra
grade = Grade
grade-weak = Weak
grade-ordinary = Ordinary
grade-tough = Tough
grade-points = { $points } points
extra-bruiser = Bruiser
extra-gunman = Gunman
extra-driver = Driver
extra-bystander = Bystander
extra-zombie = Zombie

## Stat blocks

scored = { $name } { $value }
stat-boxes = { $boxes } boxes, { $width } a stage
stat-thresholds = Thresholds
stat-melee = threshold { $threshold }, { $damage } + margin
stat-firearm = threshold { $threshold }, { $damage } + margin, { $shots } { $shots ->
        [one] shot
       *[other] shots
    }
stat-undead = no wound penalty, never defends

## The GM's screen

table-difficulty = Difficulty
table-chances = Chances of success
table-checks = Usual checks
table-skills = Helpful skills
table-actions = Actions a turn
table-weapons = Weapons
table-wounds = Wounds
table-recovery = Recovery
table-chase = Car chase
table-experience = Experience
column-difficulty = Task
column-threshold = Threshold
column-chance = Chance
column-check = Check
column-formula = Threshold
column-skill = Skill
column-agility = AGI
column-actions = Actions
column-weapon = Weapon
column-damage = Damage
column-shots = Shots
column-price = Price
column-stage = Stage (CON boxes)
column-penalty = Physical penalty
column-daily = Each day
column-cleared = Boxes cleared
column-each-leg = Each leg
column-effect = Effect
column-purchase = Purchase
column-points = Points
difficulty-0 = Very hard
difficulty-1 = Hard
difficulty-2 = Ordinary
difficulty-3 = Easy
difficulty-4 = All but certain
percent = { $value }%
plus-margin = { $boxes } + margin
row-melee = Strike
row-shot = Shoot
row-rest = Rest
row-care = Successful care
row-helper = Helper
    .effect = + Driving
row-shooter = Shooter
    .effect = + Firearms, for { $shots } { $shots ->
        [one] shot
       *[other] shots
    }
row-slower = Lower margin
    .effect = the gap as a penalty; loses at { $lost }
row-skill = Skill +1, up to +{ $most }
row-rank = Reaching rank { $rank }
