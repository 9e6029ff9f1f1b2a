at-line = Ligne { $line } : { $problem }
at-field = { $field } : { $problem }
misspelt = « { $name } » est inconnu. Vouliez-vous dire « { $guess } » ?
unknown = « { $name } » est inconnu. Noms possibles : { $known }
given-twice = ce champ est donné deux fois
not-a-group = il faut ici des champs parmi { $fields }
not-a-list = il faut une liste

newer-format = Ce fichier est au format { $given }, et ce Paravent ne lit que le format { $known }. Mettez Paravent à jour.
bad-format = « { $given } » n'est pas un numéro de format. Écrivez format = { $known }.
no-game = Ce fichier ne dit pas son jeu. Ajoutez en tête une ligne game = "…", avec l'un de ceux-ci : { $known }.
other-game = Ce fichier est fait pour { $found }, et non pour { $wanted }.
not-a-character = Ce fichier n'est pas une fiche : il n'a ni nom (name) ni partie [sheet].
no-table = Il manque la partie [{ $name }].

field-format = Format
field-game = Jeu
field-name = Nom
field-role = Rôle
field-played = Joué
field-sheet = Fiche
field-vitals = État
field-rules = Règles
field-kind = Type
field-creatures = Créatures
not-entries = Il faut des noms, chacun avec sa valeur, comme { "{" } pe = 2 { "}" }.
bracketed-number = « ({ $number }) » se lit de deux façons. Écrivez -{ $number } ou { $number }.
