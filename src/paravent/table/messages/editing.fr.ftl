field-value = { $field } { $value }
field-filled = { $field } : { $after }
field-emptied = { $field } : { $before } → rien
row-number = ligne { $number }
row-again = { $row } (nº { $number })
row-detailed = { $row }. { $details }
row-details = { $first } · { $then }
row-added = { $list } : ajout de { $row }
row-removed = { $list } : retrait de { $row }
row-retired = { $row } : ne figure plus dans la liste. Les fiches qui en dépendent gardent leurs valeurs.
row-renamed = { $list } : « { $before } » s'appelle désormais « { $after } », sur toutes les fiches.
row-gone = ligne retirée
row-is-held = { $list } : « { $name } » sert encore à une fiche ou à une règle, et ce jeu ne sait pas garder ses valeurs hors de la liste.
name-of-another-row = { $list } : une autre ligne s'appelle déjà « { $name } ».
name-still-held = { $list } : « { $name } » a quitté la liste, mais sert encore à une fiche ou à une règle. Choisissez un autre nom.
more-changes = { $count ->
    [one] Et une autre modification.
   *[other] Et { $count } autres modifications.
}
edit-clash = { $field } a changé pendant votre saisie. Sur la table : { $theirs }. Votre valeur : { $mine }.
field-retired = Lignes retirées des listes
field-renamed = Lignes renommées
field-table = Liste
field-was = Ancien nom
field-now = Nouveau nom
list-is-full = { $list } : cette liste est limitée à { $most } lignes.
field-effects = Effets
undo-loses-names = Des fiches perdraient les valeurs de { $names }, car les règles de la table ont changé entre-temps. Modifiez plutôt les règles ou la fiche.
