imputrescibles = Imputrescibles
    .pitch = Chicago sous la Prohibition, avec des zombies. Deux dés sous un seuil.
    .credit = Publié sur Le Labo de Bob.

## The sheet

characteristic-for = FOR
characteristic-agi = AGI
characteristic-con = CON
characteristic-per = PER
characteristic-esp = ESP
characteristic-pre = PRE
field-career = Carrière
field-ranks = Caractéristiques
field-force = Force
field-agilite = Agilité
field-constitution = Constitution
field-perception = Perception
field-esprit = Esprit
field-presence = Présence
field-skills = Compétences
field-traits = Avantages et désavantages
field-name = Nom
field-bonus = Bonus
field-undead = Mort-vivant
field-description = Portrait
field-wounds = Cases noircies
bonus = { $bonus }

## Health

boxes = Cases
blank-boxes = Cases blanches
health = Santé
box = Case { $number }
stage-healthy = En bonne santé
stage-bruised = Contusionné
stage-wounded = Blessé
stage-badly-wounded = Sérieusement blessé
stage-dying = À l'agonie
stage-dead = Mort
physical-penalty = { $penalty } au physique

## Checks

roll-check = Test
first = Caractéristique
second = Seconde caractéristique
preset = Ou un test courant
skill = Compétence
traits = Avantages et désavantages
difficulty = Difficulté
difficulty-source = difficulté
rank = rang
formula-single = { $first } × 2
formula-pair = { $first } + { $second }
margin-of-success = MR { $size }
margin-of-failure = ME { $size }
against-threshold = pour un seuil de
double-critical_success = Double 1
double-critical_failure = Double 6
double-success = Double 1 au rang 1 : réussi, mais de justesse
double-failure = Double 6 au rang 6 : raté, mais sans catastrophe
preset-initiative = Initiative
preset-dodge = Esquiver
preset-bluff = Baratiner
preset-run = Courir
preset-knowledge = Connaissances
preset-senses = Percevoir
preset-search = Fouiller
preset-composure = Sang-froid
preset-climb = Grimper
preset-intimidate = Intimider

## House rules

field-tie_succeeds = Faire exactement le seuil réussit
field-wounded_penalty = Malus au stade Blessé
field-badly_wounded_penalty = Malus au stade Sérieusement blessé
field-dying_penalty = Malus à l'agonie
