evolution1 = AmnesYa 2K51, Evolution
    .pitch = Des Doppelgangers amnésiques en 2051. Lancez une poignée de dés, gardez les meilleurs, guettez les suites.
    .credit = Deadcrows Studios.
evolution2 = AmnesYa 2K51, Evolution 2
    .pitch = Le même monde, aux règles refondues. Trois dés, trois scores, et l'on apprend à chaque suite.
    .credit = Raphaël Bardas, Deadcrows Studios.

## The sheet

value-classe = Classe
value-genie = Génie
value-vigueur = Vigueur
value-adresse = Adresse
value-hargne = Hargne
field-classe = { value-classe }
field-genie = { value-genie }
field-vigueur = { value-vigueur }
field-adresse = { value-adresse }
field-hargne = { value-hargne }
field-concept = Concept
field-description = Portrait
field-episodes = Épisodes
field-level = Niveau
field-scores = Caractéristiques
field-characteristic = Caractéristique
field-weakness = Caractéristique faible
field-qualities = Qualités
field-quality_scores = Scores des Qualités
field-skills = Compétences
field-skill = Compétence
field-rifts = Déchirures
field-name = Nom
field-score = Score
field-nexts = NEXTS
field-regressions = Régressions
field-experience = Expérience
field-parameter = Score qui les reçoit
field-points = Points
field-damage = Dégâts subis
field-floating = Points flottants
field-reserves = Réserves de Séduction et de Répartie
field-person = Envers qui
field-size = Réserve
with-speciality = { $trunk } / { $speciality }
with-subject = { $field } ({ $subject })
no-speciality = « { $skill } » est une Compétence complexe : ajoutez sa spécialité, comme dans « { $example } »

## Health

hit-points = PV
health-fit = En forme
health-shaken = Secoué
health-wounded = Blessé
health-knocked-out = Knock out
health-gravely-wounded = Grièvement blessé
health-dead = Mort

## The form of a check

skill-or-none = Compétence (aucune : test brut)
through-trunk = Par le tronc commun
without-skill = Sans Compétence
family-physical = Corps et sens
family-attack = Attaque
family-defence = Défense
family-social = Relations
family-knowledge = Savoirs
family-craft = Technique
target = Seuil de difficulté (SD)
raw = Test brut
quality = Qualité
named-quality = Qualité : { $quality } ({ $worth })
hargne-first = Hargne : +6, mais les 2 valent 1
hargne-second = Hargne : un quatrième dé
spend = Puiser dans la réserve
confrontation = Confrontation, sans SD
roll-bonus = Dés lancés en plus
keep-bonus = Dés gardés en plus
favourite = { $characteristic }, SD { $target }
skill-or-raw = Compétence (skill) : donnez son score, 0 si elle manque, ou demandez un test brut (raw=true).
skill-and-raw = Un test brut (raw) se fait sans Compétence (skill) : donnez l'un ou l'autre.
pool-too-large = { $rolled }g{ $kept } : trop de dés pour calculer les chances. Lancez-en { $most } au plus, sans que dés lancés × dés gardés dépasse { $product }.

## The roll

roll-check = Test
part-pool = Commencez par le dé de couleur.
part-confirm = Le dé de couleur vaut 1 : lancez un dé de plus, pour la Défaillance.
part-evolution = Le dé d'Evolution, celui de couleur.
formula = { $characteristic } et { $skill }
pool = { $rolled }g{ $kept }
points = { $points }
dice-rolled = Dés lancés
dice-kept = Dés gardés
margin-of-success = MR { $size }
margin-of-failure = ME { $size }
aim = { $needed } ou plus sur { $roll }
aim-highest = le plus haut sur { $roll }
against-target = contre SD
evolution = Evolution
evolution-die = Dé d'Evolution
confirming-die = Confirmation
hargne-source = Hargne
bonus = ajustement
reserve = réserve
unskilled = sans Compétence
common-trunk = tronc commun
floating-source = points flottants
floating-capped = points flottants, 2 au plus
pool-floor = minimum
pool-ceiling = faute de dés
remark-unskilled = Sans Compétence : pas d'Evolution
remark-confrontation = Confrontation : le plus haut total l'emporte
remark-tie-succeeds = SD tout juste atteint
remark-tie-fails = Il fallait dépasser le SD
remark-twos = Hargne : les 2 valent 1
remark-fourth-die = Hargne : un quatrième dé
remark-runs = { $runs } suites, qui comptent toutes
remark-fumble-confirmed = Défaillance : 1 au dé de couleur, et confirmé
remark-fumble-averted = 1 au dé de couleur, mais la Défaillance est évitée
remark-fumble-ones =
    { $ones ->
        [one] Défaillance : un dé à 1
       *[other] Défaillance : { $ones } dés à 1
    }
remark-regression = Une suite dans une Défaillance : Régression
remark-die-apart = Le dé d'Evolution reste hors du total

## What follows a roll

done = Continuer
regressed = { $who } subit une Régression, ce qui porte son compte à { $tally }.
    .veiled = { $who } subit une Régression.
regression-cost = { $who } subit une Régression. Que lui coûte-t-elle ?
ask-cost = Son prix, si vous voulez l'inscrire au journal
regression-paid = Le prix à payer pour { $who } : { $cost }
relapsed = 1 au dé d'Evolution : { $who } prend un point de Régression, ce qui porte son compte à { $tally }.
    .veiled = 1 au dé d'Evolution : { $who } prend un point de Régression.
experience-where = Vous gagnez { $points } points d'expérience. Où les notez-vous ?
experience-held = déjà { $points } XP
learnt-from-run = Evolution : { $who } note { $points } points d'expérience en { $parameter }.
    .veiled = Evolution : { $who } gagne de l'expérience.
learnt-from-die = 6 au dé d'Evolution : { $who } note { $points } points d'expérience en { $parameter }.
    .veiled = 6 au dé d'Evolution : { $who } gagne de l'expérience.

## Reserves

reserve-over-whom = Votre { $skill } fait mouche, et sa marge devient une réserve. Envers qui ?
ask-person = Son nom (sans nom, pas de réserve)
reserve-won = { $who } a désormais une réserve de { $size } envers { $person }.
    .veiled = { $who } gagne une réserve envers { $person }.
reserve-stands = { $who } garde sa réserve envers { $person }, qui valait au moins cette marge.
reserve-spent = { $who } puise { $spent } dans sa réserve envers { $person }. Reste : { $left }.
    .veiled = { $who } puise dans sa réserve envers { $person }.
reserve-not-social = Une réserve ne sert qu'aux tests relationnels : avec la Classe, ou une Compétence de relations.
reserve-with-whom = Dites envers qui vous puisez dans la réserve.
reserve-too-small = { $who } n'a qu'une réserve de { $held } envers { $person }.
    .veiled = { $who } n'a pas assez de réserve envers { $person }.

## Floating points

action-move-floating = Déplacer des points flottants
action-return-floating = Fin de scène : rendre les points
floating-to = Vers
floating-spare = { $spare } à prendre en { $weakness }
floating-lent =
    { $points ->
        [one] 1 point déplacé
       *[other] { $points } points déplacés
    }
floating-moved =
    { $who } déplace { $points ->
        [one] 1 point flottant
       *[other] { $points } points flottants
    } : { $characteristic } passe à { $score }.
    .veiled = { $who } déplace des points flottants.
floating-returned = Fin de la scène pour { $who } : ses points flottants reprennent leur place.
no-weakness = { $who } n'a pas de Caractéristique faible où puiser.
floating-spent = { $who } n'a pas assez de points flottants. Reste : { $spare }.
    .veiled = { $who } n'a pas assez de points flottants.
floating-too-high = { $characteristic } ne peut ni gagner plus de { $rise } points, ni dépasser { $highest }.
nothing-floating = { $who } n'a déplacé aucun point flottant.

## House rules

field-tie_succeeds = Faire exactement le SD réussit
field-health_scale = Échelle de santé
value-short = Courte (5 × Vigueur + 6 PV)
value-long = Longue (10 × Vigueur + 6 PV)
field-shortest_run = Dés qu'il faut pour une suite
field-usual_target = SD proposé d'office
field-common_trunk_penalty = Malus des autres troncs communs
field-floating_floor = Score que garde la Caractéristique faible
field-knock_out_dice = Malus en dés, à partir de Knock out
field-fumble = Défaillance (un nombre : autant de dés à 1)
value-confirmed = 1 au dé de couleur, puis confirmation
value-majority = Une majorité de 1
field-confirming_face = Plus petite face qui confirme la Défaillance
field-fewest_rolled = Minimum de dés lancés
field-regression_points = Points que vaut une Régression
field-evolution_die = Lancer le dé d'Evolution
field-defence_base = Base de la Défense passive
field-points_per_die = Points que vaut un dé de la première édition
verdict-fumble = Défaillance
verdict-regression = Régression
verdict-total = Total { $total }
