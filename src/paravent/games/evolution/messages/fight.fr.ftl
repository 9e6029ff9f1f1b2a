## Gear and wounds on the sheet

field-weapons = Armes
field-armour = Armure
field-armours = Armures
field-rolled = Dés lancés
field-kept = Dés gardés
field-ranged = À distance
field-bonus = Bonus de Défense
field-unconscious = Sans connaissance
field-stabilised = État stabilisé
field-first_aid = Niveau de la Compétence qui a stabilisé
field-treatments = Soins médicaux tentés dans la semaine
field-treated_at = Début de cette semaine de soins (secondes de jeu)
field-bleeding = Secondes depuis le dernier PV perdu
field-mending = Secondes depuis le dernier PV regagné
field-knock_out_target = SD pour rester conscient, Knock out
field-bleeding_seconds = Secondes par PV perdu, à partir de Knock out
field-shaken_recovery = PV regagnés par période, Secoué
field-soak_target = SD de l'Encaissement
field-parry_cost = Actions que perd l'attaquant repoussé
out-cold = { $health }, sans connaissance
bleeding-out = { $penalty } · perd des PV
sheet-fight = Combat
sheet-actions = Actions par Round
sheet-passive = Défense passive
sheet-active = Défense active
sheet-at-range = { $value } à distance
sheet-potential = Potentiel { $potential }

## Rounds and Ranks

round-name = Round { $number }
first-round = Premier Round
next-round = Round suivant
action-declare = Déclarer le combat
    .detail = pour agir au Rang 1
action-steal = Voler l'initiative
    .detail = Confrontation d'Adresse
declares = { $who } déclare le combat.
will-steal = { $who } va tenter de voler l'initiative.
steals = { $who } vole l'initiative.
fails-to-steal = { $who } ne parvient pas à voler l'initiative.
cannot-steal = Pour voler l'initiative, { $who } doit égaler en Adresse quelqu'un qui a déclaré le combat.
ranks-are-set = Les Rangs sont fixés : attendez la fin du Round.
out-of-the-fight = { $who } est hors de combat.
ranks-set = Les Rangs sont fixés.
roll-tie = Départage des Rangs
roll-steal = Vol d'initiative
create-opening = Créer l'occasion
    .detail = passer, pour { $bonus }
opening = occasion
bides = { $who } guette l'occasion : { $bonus } à son prochain test.
    .veiled = { $who } guette l'occasion.
passes = { $who } passe son Tour.
cuts-in = { $who } saisit l'occasion et agit avant son Rang.
tag-opening = occasion { $bonus }
tag-declared = déclare le combat
tag-stealing = vole l'initiative
tag-on-guard = en garde
tag-raging = rage, Défense −6
tag-bleeding = perd des PV
tag-stabilised = état stabilisé

## Attacks

action-attack = Attaquer
attack-whom = Attaquer { $who }
attack-otherwise = Autre attaque
    .detail = cible, arme, Hargne
weapon-roll = { $weapon }, { $roll }
flurry = Enchaîner
    .detail = jusqu'à { $count } coups
weapon = Arme
rage = rage
rage-flag = Hargne : dégâts accrus, Défense −6
flurry-flag = Enchaîner toutes mes actions
off-hand = seconde main
off-hand-weapon = Arme de la seconde main
second-target = Cible de la seconde main
melee-score = Au corps à corps (d'office, la meilleure)
quality-granted = Qualité, avec l'accord du MJ
attacks-with-quality = { $who } attaque avec sa Qualité.
only-one-weapon = { $who } n'a qu'une arme de ce genre.
second-target-needs-weapon = Pour une seconde cible, choisissez l'arme de la seconde main.
aim-is-adresse = Une attaque à distance se fait avec l'Adresse.
roll-attack = Attaque
roll-damage = Potentiel de dégâts
against-defence = contre Défense
remark-defence-holds = Il fallait dépasser la Défense
rages = { $who } se déchaîne : Défense −6 jusqu'à la fin du Round.
rage-ends = La rage de { $who } retombe.
flurries = { $who } enchaîne ses attaques.
flurry-broken = À bout de souffle, { $who } n'agit plus de ce Round.
two-weapons = { $who } attaque des deux mains.
misses = { $who } manque { $target }.
hits = { $who } touche { $target } : dégâts { $damage } (Potentiel { $potential } + MR { $margin }).
    .veiled = { $who } touche { $target }.

## Defence

action-guard = Se mettre en garde
    .detail = Défense { $roll }
defence-base = base
weapon-defence = défense à l'arme
active-defence = Défense active
roll-guard = Défense active
on-guard = { $who } se met en garde.
guard-no-better = { $who } garde sa Défense passive.
too-enraged = En pleine rage, { $who } ne peut qu'encaisser.
parries = { $who } pare le coup.
push-back = { $who } vous attaque, et vous parez. Tentez-vous l'épreuve de force ?
push-back-yes = Repousser
    .detail = lui coûter une action
push-back-no = En rester là
roll-push = Épreuve de force
pushed-back = { $who } recule et perd le temps d'agir.
stands-firm = { $who } ne cède pas.
roll-soak = Encaissement
soaked = { $who } encaisse : { $soaked } de moins.
    .veiled = { $who } encaisse une partie des dégâts.
soaked-all = { $who } encaisse tout.

## Wounds and hazards

wounded = { $who } perd { $lost } PV : { $health }.
    .veiled = { $who } perd des PV : { $health }.
unharmed = { $who } s'en tire sans mal.
starts-bleeding = Sans premiers soins, { $who } va continuer à perdre des PV.
bled = Faute de soins, { $who } perd { $lost } PV : { $health }.
    .veiled = Faute de soins, { $who } s'affaiblit : { $health }.
hold-on = Vous êtes au plus mal. Comment tentez-vous de rester conscient ?
hold-on-hargne = Avec Hargne
hold-on-steady = Sans Hargne
roll-consciousness = Rester conscient
wakes = { $who } reprend connaissance.
holds-on = { $who } tient bon.
passes-out = { $who } perd connaissance.
owes-consciousness = { $who } doit refaire un test de conscience.
cannot-faint = { $who } n'a pas de test de conscience à faire.
action-stay-conscious = Test de conscience
action-hurt = Infliger des dégâts
action-heal = Rendre des PV
action-fall = Chute
action-elements = Feu, tempête, séisme
action-poison = Poison
amount = PV
soakable = Permettre l'Encaissement
metres = Hauteur, en mètres
rating = Force du danger, en d6
roll-fall = Chute
roll-landing = Réception
roll-elements = Éléments
roll-poison = Poison

## Care

healed = { $who } regagne { $regained } PV : { $health }.
    .veiled = { $who } regagne des PV : { $health }.
action-stabilise = Stabiliser un blessé
action-medicine = Soins médicaux
stabilise-whom = Stabiliser { $who }
treat-whom = Soigner { $who }
patient = Patient
other-patients = Les autres
roll-stabilise = Premiers soins
roll-medicine = Soins médicaux
stabilised = { $who } ne perd plus de PV.
still-bleeding = { $who } perd toujours des PV.
not-bleeding = { $who } n'a pas d'hémorragie à arrêter.
cannot-care = { $who } n'est pas en état de soigner.
takes-a-turn = En plein combat, les premiers soins se donnent à son Tour.
no-medicine-in-a-fight = Les soins médicaux attendront la fin du combat.
beyond-medicine = La médecine ne peut rien pour { $who } : elle sert aux Knock out et aux Grièvement blessés.
no-tries-left = { $who } ne supportera pas d'autres soins cette semaine.
treatment-failed = L'état de { $who } ne s'améliore pas.
