fight = Combat
who-fights = Qui se bat ?
late-arrivals = D'autres pourront arriver en cours de combat.
start-fight = Commencer le combat
end-fight = Fin du combat
next-fighter = Au suivant
then = puis { $name }
moves-of = Ce que peut faire { $name } :
all-have-acted = Tout le monde a agi
fight-decided = Il ne reste qu'un camp debout
undeclared = { $count ->
    [0] tous ont choisi
    [one] un combattant n'a pas choisi
   *[other] { $count } combattants n'ont pas choisi
}
actions-left = { $count ->
    [one] une action
   *[other] { $count } actions
}
yielded = a cessé le combat
bystanders = Hors du combat
move-up = Plus tôt dans l'ordre
move-down = Plus tard dans l'ordre
other-actions = Objets et autres actions…
amend-total = Imposer cette valeur

## Foes

add-foes = Ajouter des adversaires
type-foes = Tapez-les, ou touchez-les ci-dessous
flag-automatic = Se défend tout seul
flag-confirms_blows = Me demander avant les dégâts
flag-hidden = Invisible
flag-numbers_hidden = Scores secrets
alias = Nom vu par les joueurs (facultatif)
keep-as = Nom de la rencontre (facultatif)
add-to-table = Ajouter à la table
add-to-fight = Ajouter au combat
keep-for-later = Garder pour plus tard
encounters = Rencontres préparées
encounter-name = Rencontre { $number }
prepare-encounter = Préparer une rencontre
open = Ouvrir

## Time

let-time-pass = Laisser passer du temps
how-long = Durée
resting = Au repos
nobody-changes = Cela ne changera l'état de personne.
advance-to = Avancer · { $moment }
bad-duration = Indiquez une durée entière, d'une minute à dix ans.
will-die = Sans soins, cette attente sera fatale : { $names }.
no-foes-yet = Il n'y a encore personne en face.
