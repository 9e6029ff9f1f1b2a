## Creating

create-character = Créer un personnage
resume-creation = Reprendre la création
copy-paper = Recopier une fiche papier
character-name = Nom
steps = Étapes
last-step = Nom et fiche
next-step = Suivant
previous-step = Étape précédente
surprise-me = Au hasard
undo-surprise = Revenir à mes choix
start-over = Tout recommencer
points-left = { $count ->
    [0] ✓
   *[other] encore { $count }
}
points-over = { $count } de trop
name-it-first = Son nom ?
create = Créer
create-anyway = Créer quand même
submit-to-gm = Soumettre au MJ
objections-player = Corrigez ces points, touchez « Au hasard » pour compléter, ou soumettez la fiche telle quelle au MJ.
objections-gm = Vous pouvez passer outre : le journal le notera, pour vous seul.
awaiting-approval = Votre fiche attend l'accord du MJ.
approve = Accepter cette fiche
flag-unapproved = À valider
flag-absent = Absent
replace-the-dead = L'histoire de { $name } s'arrête ici. Qui prend la relève ?
keep-in-bestiary = Garder dans le bestiaire

## The ledger

ledger = Historique
ledger-lead = Touchez un score pour savoir d'où il vient.
at-first = Au départ
by-the-gm = Décision du MJ
changes = { $count ->
    [one] un changement
   *[other] { $count } changements
}

## House rules

house-rules-lead = Vos valeurs s'appliquent aux jets, aux chances et aux prévisions à venir. Le journal passé ne change pas.
default-is = par défaut : { $value }
back-to-default = Rétablir
row-count = { $count ->
    [one] { $count } ligne
   *[other] { $count } lignes
}

## Notes and recaps

panel-notes = Notes
notes-hint = Vous seul les voyez. Elles s'enregistrent toutes seules.
recap = Résumé de la soirée
recap-lead = Ce que toute la table a vu, sans aucun secret du MJ.
recap-empty = Rien de public ne s'est encore passé. Revenez après quelques jets.
evenings = Soirées
back-to-table = Retour à la table
as-text = En texte
the-dice-tonight = Les dés du soir
what-happened = Le fil de la soirée
altered = modifiée à cette table
