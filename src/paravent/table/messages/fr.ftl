## Cards

the-gm = le MJ
someone = Quelqu'un
new-character = Nouveau personnage
initiative-of = Initiative { $margin }
initiative-rolled = Initiative lancée
title-act = { $who } · { $action }
title-roll = Jet libre · { $who }
title-request = Test demandé · { $who }
title-group = Test de groupe
title-oppose = { $first } contre { $second }
title-amend = { $title } (modifié)
title-reveal = { $title } (révélé)
title-undo = Annulé par le MJ
title-redo = Rétabli par le MJ
title-edit = Fiche modifiée · { $who }
title-add = Arrivée · { $who }
title-set-rules = Règles de la table modifiées
field-set = { $field } : { $before } → { $after }
field-changed = { $field } : modification
field-within = { $outer } › { $inner }
yes = oui
no = non
result-changed = La situation a changé pendant l'attente, et un résultat déjà affiché ne serait plus le même.
confirm = Recalculer et continuer
cancel = Abandonner l'action

## Profiles

field-name = Nom
field-role = Rôle
field-alias = Nom connu des joueurs (si le vrai est secret)
field-hidden = Invisible pour les joueurs
field-numbers_hidden = Scores secrets
field-automatic = Répond tout seul aux questions
field-removed = Retiré de la table
value-player = Personnage joueur
value-foe = PNJ

## Refusals

power-is-the-gms = Seul le MJ peut donner « { $name } ». Retirez ce pouvoir de la fiche, et demandez-le-lui.
gm-only = Seul le MJ peut faire cela.
unknown-token = Cet accès n'est pas, ou plus, valable. Demandez une invitation au MJ.
unknown-invite = Cette invitation n'est plus valable. Demandez la nouvelle au MJ.
no-such-table = Cette table n'existe pas.
no-such-seat = Ce joueur n'est pas à cette table.
no-such-character = Ce personnage n'est pas à cette table.
no-such-entry = Cette entrée n'est pas dans le journal.
no-such-action = L'action « { $name } » n'existe pas dans ce jeu. Actions possibles : { $known }.
no-such-choice = « { $name } » n'est pas proposé. Choix possibles : { $known }.
no-character = Il faut d'abord choisir un personnage.
not-your-character = Ce personnage n'est pas le vôtre.
not-playable = Seul un joueur peut prendre un personnage, et seulement un personnage joueur.
not-a-table = Une fiche est un ensemble de champs, pas une valeur seule.
character-name-taken = Un autre personnage s'appelle déjà « { $name } ».
character-taken = { $player } joue déjà ce personnage.
table-full = Cette table est complète : { $most } joueurs au plus.
too-many-characters = Une table compte { $most } personnages au plus.
opposed-to-self = Une opposition demande deux personnages différents.
command-id-reused = L'identifiant « { $id } » a déjà servi à une autre commande.
prompt-closed = Cette question a déjà reçu sa réponse.
no-dice-wanted = Cette question n'attend pas de dés. Répondez-y d'abord : les dés viennent ensuite.
nothing-to-undo = Il n'y a rien à annuler.
nothing-to-redo = Il n'y a rien à rétablir.
nothing-to-amend = Il n'y a pas de jet à modifier.
nothing-to-reveal = Il n'y a pas de jet secret à révéler.
empty-amendment = Indiquez ce qui change : un modificateur, un résultat ou une valeur.
no-check-to-amend = Cette entrée ne contient pas ce test.
no-values-to-amend = Cette entrée n'a pas de valeurs à remplacer.
already-undone = Cette entrée est déjà annulée.
not-in-force = Cette entrée a été annulée ou remplacée depuis.
too-late = La table a trop changé depuis pour revenir là-dessus.
blocked = { $count ->
    [many] Beaucoup d'actions plus récentes en dépendent, et doivent être annulées aussi : { $titles }…
    [one] Une action plus récente en dépend, et doit être annulée aussi : { $titles }.
   *[other] { $count } actions plus récentes en dépendent, et doivent être annulées aussi : { $titles }.
}

## Storage

folder-in-use = Paravent tourne déjà sur le dossier { $folder }. Utilisez cette fenêtre-là, ou fermez-la d'abord.
unusable-folder = Impossible d'utiliser le dossier { $folder } ({ $cause }).
newer-database = { $file } vient d'une version plus récente de Paravent. Mettez Paravent à jour ; rien n'a été modifié.
unreadable-database = Impossible de lire { $file } ({ $cause }). Rien n'a été modifié.
cannot-save = Impossible d'enregistrer ({ $cause }). L'action n'a pas été prise en compte.
