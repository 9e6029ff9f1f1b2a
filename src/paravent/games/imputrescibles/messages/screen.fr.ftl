## Extras

extra = Figurant
grade = Trempe
grade-weak = Minable
grade-ordinary = Ordinaire
grade-tough = Coriace
grade-points = { $points } points
extra-bruiser = Gros bras
extra-gunman = Porte-flingue
extra-driver = Chauffeur
extra-bystander = Badaud
extra-zombie = Zombie

## Stat blocks

scored = { $name } { $value }
stat-boxes = { $boxes } cases, { $width } par stade
stat-thresholds = Seuils
stat-melee = seuil { $threshold }, { $damage } + marge
stat-firearm = seuil { $threshold }, { $damage } + marge, { $shots } { $shots ->
        [one] coup
       *[other] coups
    }
stat-undead = aucun malus de blessure, ne se défend pas

## The GM's screen

table-difficulty = Difficulté
table-chances = Chances de réussite
table-checks = Tests courants
table-skills = Compétences utiles
table-actions = Actions par tour
table-weapons = Armes
table-wounds = Blessures
table-recovery = Guérison
table-chase = Poursuite en voiture
table-experience = Expérience
column-difficulty = Action
column-threshold = Seuil
column-chance = Chance
column-check = Test
column-formula = Seuil
column-skill = Compétence
column-agility = AGI
column-actions = Actions
column-weapon = Arme
column-damage = Dégâts
column-shots = Coups
column-price = Prix
column-stage = Stade (CON cases)
column-penalty = Malus physique
column-daily = Par jour
column-cleared = Cases effacées
column-each-leg = À chaque étape
column-effect = Effet
column-purchase = Achat
column-points = Points
difficulty-0 = Très dure
difficulty-1 = Dure
difficulty-2 = Ordinaire
difficulty-3 = Facile
difficulty-4 = Presque immanquable
percent = { $value } %
plus-margin = { $boxes } + marge
row-melee = Frapper
row-shot = Tirer
row-rest = Repos
row-care = Soins réussis
row-helper = Aide
    .effect = + Conduite
row-shooter = Tireur
    .effect = + Armes à feu, pour { $shots } { $shots ->
        [one] coup
       *[other] coups
    }
row-slower = Marge la plus basse
    .effect = l'écart en malus ; perd à { $lost }
row-skill = Compétence +1, jusqu'à +{ $most }
row-rank = Passer au rang { $rank }
