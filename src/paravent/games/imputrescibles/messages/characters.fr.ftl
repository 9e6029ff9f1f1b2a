## Creation

field-careers = Carrières
field-advantages = Avantages
field-disadvantages = Désavantages
field-belongings = Affaires
field-dollars = Dollars
field-experience = Expérience
listing = { $items }
portrait-line = Portrait, en une ligne
use-force = Force : frapper, soulever
use-agilite = Agilité : actions par tour, tirer, esquiver
use-constitution = Constitution : cases de santé
use-perception = Perception : viser, remarquer
use-esprit = Esprit : savoir, garder son sang-froid
use-presence = Présence : baratiner, intimider
own-skill = Compétence inventée (accord du MJ)
own-skill-bonus = Son bonus
own-advantages = Avantage inventé (accord du MJ)
own-disadvantages = Désavantage inventé (accord du MJ)
help-career = Que faites-vous à Chicago ? La carrière conseille des compétences, sans rien imposer.
help-ranks = Répartissez { $points } points. Un test additionne deux rangs, à ne pas dépasser avec 2d6.
help-skills = Répartissez { $points } points. Chacun monte de 1 le seuil des tests concernés.
help-advised = { $help } Votre carrière conseille : { $skills }.
help-traits = Chaque avantage (+{ $worth }) se paie d'un désavantage (−{ $worth }). Vous pouvez n'en prendre aucun.
help-weapons = Vous avez { $dollars } $ pour vous armer. Le reste demeure dans votre poche.
no-career = Choisissez une carrière.
unlisted = « { $name } » n'est pas dans la liste { $list } : changez-en, ou demandez au MJ.
points-unspent = { $what } : répartissez encore { $count } { $count ->
        [one] point
       *[other] points
    }.
points-overspent = { $what } : retirez { $count } { $count ->
        [one] point
       *[other] points
    }.
skill-too-high = Ramenez { $name } à +{ $most } au plus.
advantages-missing = Prenez encore { $count } { $count ->
        [one] avantage
       *[other] avantages
    }, ou retirez autant de désavantages.
disadvantages-missing = Prenez encore { $count } { $count ->
        [one] désavantage
       *[other] désavantages
    }, ou retirez autant d'avantages.
trait-off-scale = Mettez { $name } à +{ $worth } ou à −{ $worth }.
named-twice = « { $name } » figure deux fois : n'en gardez qu'une.
too-rich = Armes et argent dépassent de { $count } $ les { $total } $ de départ : renoncez à quelque chose.
already-experienced = Un nouveau personnage n'a pas d'expérience : remettez-la à 0.
undead-hero = Un nouveau personnage est vivant : décochez Mort-vivant.

## Experience

award = Donner de l'expérience
award-also = Autant pour
points = Points
unspent-points = Points à dépenser
is-awarded = { $who } gagne { $points } { $points ->
        [one] point
       *[other] points
    } d'expérience.
raise-rank = Monter une caractéristique
raise-skill = Monter une compétence
to-spend = { $points } { $points ->
        [one] point
       *[other] points
    } à dépenser
next-step = { $now } → { $next } : { $price } { $price ->
        [one] point
       *[other] points
    }
no-higher = { $now }, au maximum
improves = { $who } monte { $name } à { $value }, pour { $price } { $price ->
        [one] point
       *[other] points
    }.
    .veiled = { $who } progresse.
at-its-highest = { $name } est déjà au maximum.
not-enough-experience = Il faut { $price } { $price ->
        [one] point
       *[other] points
    } d'expérience, et vous en avez { $held }.
learning-in-a-fight = L'expérience se dépense après le combat.

## Money and weapons

dollars = { $amount } $
price-tag = { $damage }, { $price } $
in-pocket = En poche
earn = Recevoir de l'argent
pay = Payer
amount = Montant ({ $held } $ en poche)
recipient = À qui (facultatif)
earns = { $who } reçoit { $amount } $.
    .veiled = { $who } reçoit de l'argent.
spends = { $who } dépense { $amount } $.
    .veiled = { $who } dépense de l'argent.
pays = { $who } verse { $amount } $ à { $target }.
    .veiled = { $who } paie { $target }.
not-enough-dollars = Il faut { $price } $, et vous en avez { $held }.
too-many-dollars = Une fiche ne tient pas plus de { $most } $.
take-weapon = Acheter ou ramasser une arme
drop-weapon = Donner ou jeter une arme
weapon-to-buy = Arme ({ $held } $ en poche)
weapon-found = Arme ramassée : rien à payer
buys = { $who } achète : { $weapon }, { $amount } $.
    .veiled = { $who } achète : { $weapon }.
picks-up = { $who } ramasse : { $weapon }.
drops-weapon = { $who } abandonne : { $weapon }.
hands-over = { $who } donne à { $target } : { $weapon }.
already-carried = { $who } a déjà cette arme : { $weapon }.
shopping-in-a-fight = Les achats attendront la fin du combat.

## House rules

field-price = Prix ($)
field-first_skill = Compétence conseillée
field-second_skill = Autre compétence conseillée
field-rank_points = Points de caractéristiques à la création
field-skill_points = Points de compétences à la création
field-highest_skill = Bonus maximal d'une compétence
field-trait_bonus = Valeur d'un avantage ou d'un désavantage
field-starting_dollars = Dollars de départ, armes comprises
field-skill_cost = Coût d'un +1 en compétence
field-rank_cost = Coût d'un rang, à multiplier par le nouveau rang
field-weak_extra_points = Points d'un figurant minable
field-ordinary_extra_points = Points d'un figurant ordinaire
field-tough_extra_points = Points d'un figurant coriace
no-careers = Gardez au moins une carrière.
too-few-skills = Les compétences de la liste n'absorbent que { $most } points sur { $points } : ajoutez-en, ou baissez les points.
field-bare_hands = Arme de qui ne tient rien
field-melee_skill = Compétence pour frapper et parer
field-firearm_skill = Compétence pour tirer
field-dodge_skill = Compétence pour esquiver
field-driving_skill = Compétence pour conduire
field-care_skill = Compétence pour soigner
field-bluff_skill = Compétence pour baratiner
field-search_skill = Compétence pour fouiller
field-intimidation_skill = Compétence pour intimider
