forecast = Prévision
forecast-this = Qui va gagner ?
forecast-against = Le groupe contre
foes-at-the-table = les PNJ de la table, ou tapez-en d'autres
forecast-limits = La prévision part des fiches, des blessures et des règles de la table. Les combattants s'y répartissent les adversaires, sauf en meute. Personne n'y fuit ni ne se rend, et les invisibles s'y battent à découvert. Quand un seul camp reste debout, il soigne ses mourants ; personne ne soigne ceux des vaincus. Au bout de 200 tours, c'est un match nul.
not-played = Ce que cette prévision ne joue pas
side-plays = { $side } : { $tactics }
plays-sensible = avisée
plays-plain = simple
party-wins = Victoire du groupe
side-wins = Victoire · { $side }
danger-death = Au moins un mort
danger-defeat = Défaite
draw = Match nul
mean-length = Tours, en moyenne
length-plot = Durée du combat, en tours
end-state = État à la fin
mean-loss = Perte moyenne
severity-well = En forme
severity-hurt = Blessé
severity-grave = Grave
severity-down = Hors de combat
severity-dead = Mort
give-or-take = ± { $points }
exact = Calcul exact.
sampled = { $fights } combats simulés : ± { $points } pt, à 95 % de confiance.
fights-each = { $fights } combats simulés par option ; intervalles à 95 %.
computing = Calcul en cours…
forecast-failed = Le calcul a échoué. La table n'en est pas affectée.
stop = Arrêter
start-again = Relancer
balance = Équilibrer pour moi
pick-a-foe = Choisissez un type d'adversaire : Paravent dira combien en mettre.
bad-risk = Le risque est un pourcentage entier, de 0 à 99.
risk-at-most = Risque accepté, au plus
proposal = { $count ->
    [0] Même seul, cet adversaire dépasse ce risque.
   *[other] Proposition : { $count } × { $name }
}
advice = Que faire ?
play-it = Jouer
too-close = Les options en gras se valent, à l'incertitude près.
plays-gang = en meute
forecast-with = Avec, en plus
more-foes = d'autres adversaires, s'il en vient
go-back = Retour
add-and-fight = Ajouter et combattre
likely-defeat = { $count ->
    [0] Même seul, cet adversaire l'emporterait sans doute.
   *[other] Avec un de plus, le groupe perdrait sans doute.
}
encounter-taken = Une rencontre s'appelle déjà « { $name } » : changez de nom, ou remplacez-la.
replace-encounter = Remplacer la rencontre « { $name } » ?
replace-it = Remplacer
show-all-removed = Voir les { $count } retirés
