## Turns

rule-turn-tracker = Qui arrive en cours de combat se place en dernier, avec ses actions. Qui abandonne ou s'en va n'est plus compté. Le temps ne passe par heures ou par jours qu'une fois le combat terminé.
    .title = Entrer dans un combat, en sortir
round-name = Tour { $number }
before-first-round = Mise en place
first-round = Lancer l'initiative
next-round = Tour suivant
no-fight = Aucun combat n'est en cours.
not-fighting = { $who } n'est pas dans le combat.
out-of-turn = Ce n'est pas à { $who } d'agir.
out-of-action = { $who } est hors de combat.
nobody-waits = Ici, tout le monde agit en même temps : on n'attend pas son tour.
wait = Attendre
    .detail = agir après les autres
waits = { $who } laisse les autres agir d'abord.
pass = Passer
takes-its-turn = Son action
auto = Laisser jouer
    .detail = Paravent choisit
tactics = Tactique
tactics-plain = Simple : attaquer, sans rien dépenser
tactics-sensible = Avisée : se défendre, souffler, dépenser
give-up = Cesser le combat
gives-up = { $who } cesse le combat.
join-fight = Entrer dans le combat
change-side = Changer de camp
joins = { $who } se bat dans ce camp : { $side }.
leave-fight = Sortir du combat
leaves = { $who } quitte le combat.
move = Changer l'ordre
moved = { $who } change de place dans l'ordre.
places = Nombre de places (négatif : plus tôt)
side = Camp
side-0 = Le groupe
side-1 = Adversaires
side-2 = Troisième camp
side-3 = Quatrième camp
target = Cible
other-targets = Alliés et hors de combat

## Lists of fighters

headcount = { $count } × { $name }
nobody-listed = Indiquez qui se bat, par exemple un nombre et un nom.
bad-headcount = « { $given } » : il en faut de 1 à { $most }.
ambiguous-name = « { $name } » peut désigner { $candidates }. Précisez.

## Time

moment = Jour { $day }, { $time }
duration-weeks = { $count ->
    [one] { $count } semaine
   *[other] { $count } semaines
}
duration-days = { $count ->
    [one] { $count } jour
   *[other] { $count } jours
}
duration-hours = { $count ->
    [one] { $count } heure
   *[other] { $count } heures
}
duration-minutes = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
}
duration-seconds = { $count ->
    [one] { $count } seconde
   *[other] { $count } secondes
}
duration-rounds = { $count ->
    [one] { $count } tour
   *[other] { $count } tours
}
unit-rounds = tours
unit-minutes = minutes
unit-hours = heures
unit-days = jours
unit-weeks = semaines
unit-open = jusqu'à nouvel ordre

## Named modifiers

add-effect = Bonus ou malus durable
end-effect = Mettre fin à l'effet
effect-name = Nom (aveuglé, à couvert…)
effect-value = Sur tous ses tests
effect-length = Pendant
effect-unit = Unité de temps
effect = { $name } { $value }
    .veiled = { $name }
timed-effect = { $name } { $value } ({ $left })
    .veiled = { $name }
effect-added = { $who } : { $effect }.
effect-ended = « { $name } » prend fin pour { $who }.
too-many-effects = Un personnage porte { $most } effets au plus.
rule-morale = Le MJ peut donner un moral à un PNJ. Poltron, il lâche pied à sa première blessure ou dès qu'un des siens manque ; ordinaire, quand il est gravement blessé ou qu'il ne reste que la moitié des siens ; brave, quand il n'en reste que le quart. Il s'enfuit alors, ou se rend s'il est gravement blessé, retenu ou sans issue. Cela arrive quand on le laisse jouer ; là où tous agissent en même temps, après les coups.
    .title = Le moral
field-morale = Moral
value-fearless = Jusqu'au bout
value-brave = Brave
value-ordinary = Ordinaire
value-cowardly = Poltron
runs-away = { $who } perd courage et s'enfuit.
loses-heart = { $who } perd courage.
surrenders = { $who } perd courage et se rend.
