## Weapons

field-weapons = Armes
field-dice = Nombre de dés
field-sides = Faces
field-shots = Munitions
field-reload_actions = Actions pour recharger
field-fired = Munitions tirées
field-count = Nombre
field-dodge_firearms = On peut esquiver un tir
field-turn_seconds = Secondes par tour
weapon = Arme
melee-weapon = { $weapon } { $damage }
firearm = { $weapon } { $damage }, { $left } { $left ->
        [one] coup
       *[other] coups
    }
tag-firearm = { $weapon } ({ $left })
    .veiled = { $weapon }
load = { $left }/{ $full } coups
in-hand = en main
unknown-weapon = absente de la table des armes
actions-per-turn = Actions par tour
small-die = { $die } lu sur un d6
draw = Dégainer
draw-weapon = Dégainer : { $weapon }
free-before-initiative = gratuit avant l'initiative
change-weapon = Changer d'arme
draws = { $who } dégaine : { $weapon }.
already-in-hand = Cette arme est déjà en main : { $weapon }.
costs-an-action = Le combat a commencé : il faut y consacrer une action, à son tour.
reload = Recharger
reload-all = Recharger ses armes
reloads = { $who } recharge : { $weapon }.
still-reloading = { $who } n'a pas fini de recharger : { $weapon }.
reloads-all = { $who } recharge ses armes.
nothing-to-reload = Aucune arme à recharger en main.
not-drawn = Il faut d'abord dégainer : { $weapon }.
not-loaded = Il faut d'abord recharger : { $weapon }.

## Turns

round-name = Tour { $number }
first-round = Lancer l'initiative
next-round = Tour suivant
roll-initiative = Initiative
field-keeps_initiative = Garder l'ordre d'initiative d'un tour à l'autre
field-tie_die_sides = Faces du dé qui départage l'initiative
roll-tie = Départage
quickest = Réussite critique : { $who } passe devant.
loses-an-action = Échec critique : { $who } perd une action.
best-margin-first = On agit de la meilleure marge à la moins bonne.
passes = { $who } laisse passer une action.
one-action = 1 action

## Attacks

attack = Attaquer
attack-someone = Attaquer { $who }
attack-otherwise = Autre attaque
roll-attack = Attaque
roll-dodge = Esquive
roll-parry = Parade
roll-damage = Dégâts
misses = { $who } manque { $target }.
attacks-you = { $who } vous attaque ({ $weapon })
defence-dodge = Esquiver
    .detail = 1 action
defence-parry = Parer
    .detail = 1 action, permet de riposter
defence-take = Encaisser
defended-dodge = { $who } esquive.
defended-parry = { $who } pare.
too-slow-dodge = L'esquive de { $who } ne suffit pas.
too-slow-parry = La parade de { $who } ne suffit pas.
never-defends = { $who } ne cherche pas à se défendre.
no-action-to-defend = { $who } n'a plus d'action pour se défendre.
no-defence-from-bullets = À cette table, un tir ne se pare ni ne s'esquive.
riposte-question = Vous avez paré : riposter contre { $who } ?
riposte = Riposter
    .detail = 1 action, { $weapon }
keep-action = Garder mon action
ripostes = { $who } riposte.
hits = { $who } touche { $target } : { $boxes } { $boxes ->
        [one] case
       *[other] cases
    } ({ $rolled } + MR { $margin }).
    .veiled = { $who } touche { $target } : { $boxes } { $boxes ->
        [one] case
       *[other] cases
    }.

## Running

run = Courir
flee = Tenter de fuir
roll-run = Course
runs = { $who } court.
cannot-get-away = { $who } ne parvient pas à fuir.
pursue-question = { $who } s'enfuit
pursue = Poursuivre
let-go = Laisser filer
catches = { $who } rattrape { $target }.
gets-away = { $who } s'échappe.

## Wounds and care

field-rested = Repos entamé (secondes)
field-next_care = Prochains soins dans (secondes)
field-rest_boxes = Cases effacées par jour de repos
field-care_boxes = Cases effacées par des soins, marge en plus
hurt = Blesser
heal = Effacer des blessures
is-hurt = { $who } perd { $boxes } { $boxes ->
        [one] case
       *[other] cases
    }.
    .veiled = { $who } subit une blessure.
recovers = { $who } récupère { $boxes } { $boxes ->
        [one] case
       *[other] cases
    }.
    .veiled = { $who } va mieux.
new-stage = { $who } passe au stade « { $stage } ».
dies = { $who } succombe.
care = Soigner
    .detail = une fois par jour et par patient
roll-care = Soins
patient = Patient
other-patients = Rien à faire pour eux
care-fails = Les soins n'aident pas { $who } aujourd'hui.
cannot-care = { $who } n'est plus en état de soigner.
care-in-a-fight = Les soins attendront la fin du combat.
beyond-care = Les soins ne peuvent rien pour { $who }.
unhurt = { $who } n'a aucune blessure.
already-cared-for = { $who } a reçu des soins il y a moins d'un jour.

## Chases

field-ride = Place dans la poursuite
field-car = Voiture
field-role = Rôle
field-lag = Malus
field-chase_lost_at = Malus qui fait perdre une poursuite
field-chase_shots = Coups tirés par étape de poursuite
nothing-to-fire = { $who } n'a pas d'arme à feu.
reloading-in-a-chase = En pleine poursuite, un tireur à sec passe une étape à recharger.
value-fleeing = Fuyards
value-pursuing = Poursuivants
value-driver = Conduit
value-helper = Aide
value-shooter = Tire
value-passenger = Ne fait rien
chase = Poursuite en voiture
start-chase = Lancer une poursuite
chase-seat = Place dans la poursuite
chase-leg = Jouer une étape
end-chase = Arrêter la poursuite
roll-chase = Poursuite
fleeing-driver = Qui fuit, au volant
pursuing-driver = Qui poursuit, au volant
fleeing-helpers = Fuyards qui aident
fleeing-shooters = Fuyards qui tirent
pursuing-helpers = Poursuivants qui aident
pursuing-shooters = Poursuivants qui tirent
crew = { $parts }
crew-driver = { $who } au volant
crew-helper = { $who } en renfort
crew-shooter = { $who } au tir
crew-passenger = { $who } à bord
chase-help = aide
chase-fire = tirs
chase-wounds = équipiers blessés
chase-lag = terrain perdu
chase-starts = { $who } prend { $target } en chasse.
takes-seat = { $who } change de place : { $car }, { $role }.
loses-ground = { $who } perd du terrain : { $penalty } à la prochaine étape.
neck-and-neck = Jeu égal : aucun malus à la prochaine étape.
chase-lost-fleeing = { $who } se fait rattraper : la poursuite est finie.
chase-lost-pursuing = { $who } se fait semer : la poursuite est finie.
chase-ends = La poursuite s'arrête.
already-chasing = Une poursuite est déjà en cours.
no-chase = Aucune poursuite n'est en cours.
no-driver = Une voiture n'a plus de conducteur : mettez quelqu'un au volant, ou arrêtez la poursuite.
in-two-seats = { $who } ne peut tenir qu'une place.
lies-low = { $who } ne se montre pas, et ne compte pas dans cette étape.

## Being unable, and not healing

is-dead = { $who } n'est plus en vie.
stay-unarmed = Rester mains nues
stays-unarmed = { $who } garde les mains nues.
mends-only-at-rest = { $who } ne guérit pas sans repos.
mends-by-the-day = { $who } n'efface rien encore : il faut un jour entier de repos.
rest-mends-nothing = À cette table, le repos n'efface aucune case : il faut des soins à { $who }.
never-mends = { $who } ne guérit pas : c'est un mort-vivant.
order-is-kept = On garde l'ordre du premier tour.
