imputrescibles = Imputrescibles
    .pitch = Prohibition Chicago, with zombies. Two dice under a threshold.
    .credit = Published on Le Labo de Bob.

## The sheet

characteristic-for = FOR
characteristic-agi = AGI
characteristic-con = CON
characteristic-per = PER
characteristic-esp = ESP
characteristic-pre = PRE
field-career = Career
field-ranks = Characteristics
field-force = Strength
field-agilite = Agility
field-constitution = Constitution
field-perception = Perception
field-esprit = Mind
field-presence = Presence
field-skills = Skills
field-traits = Advantages and disadvantages
field-name = Name
field-bonus = Bonus
field-undead = Undead
field-description = Portrait
field-wounds = Boxes filled
bonus = { $bonus }

## Health

boxes = Boxes
blank-boxes = Blank boxes
health = Health
box = Box { $number }
stage-healthy = Healthy
stage-bruised = Bruised
stage-wounded = Wounded
stage-badly-wounded = Badly wounded
stage-dying = At death's door
stage-dead = Dead
physical-penalty = { $penalty } physical

## Checks

roll-check = Check
first = Characteristic
second = Second characteristic
preset = Or a usual check
skill = Skill
traits = Advantages and disadvantages
difficulty = Difficulty
difficulty-source = difficulty
rank = rank
formula-single = { $first } × 2
formula-pair = { $first } + { $second }
margin-of-success = MR { $size }
margin-of-failure = ME { $size }
against-threshold = for a threshold of
double-critical_success = Double 1
double-critical_failure = Double 6
double-success = Double 1 at rank 1: a success, but only just
double-failure = Double 6 at rank 6: a failure, but no disaster
preset-initiative = Initiative
preset-dodge = Dodge
preset-bluff = Fast-talk
preset-run = Run
preset-knowledge = Knowledge
preset-senses = Notice
preset-search = Search
preset-composure = Keep cool
preset-climb = Climb
preset-intimidate = Intimidate

## House rules

field-tie_succeeds = Rolling exactly the threshold succeeds
field-wounded_penalty = Penalty when Wounded
field-badly_wounded_penalty = Penalty when Badly wounded
field-dying_penalty = Penalty at death's door
