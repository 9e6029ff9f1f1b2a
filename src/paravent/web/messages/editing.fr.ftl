clash-lead = La table a changé pendant votre saisie. Que faut-il garder ?
clash-mine = Ma valeur : { $value }
clash-theirs = Celle de la table : { $value }
use-guess = Mettre « { $guess } »
own-name = Nom libre : il ne figure pas dans les listes de la table.
rows-retired = Hors de la liste, mais gardés avec leurs valeurs pour ce qui s'en sert : { $names }.
health-warning = Attention, enregistrer change la santé :

## What a page sends, by the name of its field

sent-name = Nom
sent-label = Intitulé
sent-alias = Nom connu des joueurs
sent-modifier = Modificateur
sent-total = Total
sent-seconds = Durée
sent-expression = Formule
sent-faces = Dés
sent-dice = Dés
sent-foes = Adversaires
sent-characters = Personnages
sent-character = Personnage
sent-sides = Camps
sent-notes = Notes
sent-comment = Commentaire
sent-content = Fichier
sent-count = Nombre
sent-amount = Quantité
sent-encounter = Rencontre
sent-outcome = Résultat
