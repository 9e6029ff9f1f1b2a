## Words of every game

gm = MJ
dice = dés
modifier = Modificateur
modifier-source = modificateur
action-check = Test
overridden = Le MJ passe outre : { $objection }
critical_success = Réussite critique
success = Réussite
failure = Échec
critical_failure = Échec critique
margin-of-success = marge { $margin }
margin-of-failure = marge { $margin }

## The rule index

basis-stated = règle publiée
basis-inferred = règle déduite
basis-parent = règle de l'édition mère
basis-filled = règle maison de Paravent
section-checks = Tests
section-fights = Combat
section-health = Dangers et santé
section-characters = Personnages
section-table = À la table
rule-last-word = Le MJ peut ajouter un modificateur, changer une valeur ou décider d'un résultat. Le journal le signale toujours. Quand un résultat va contre le calcul, sa marge vaut 0.
    .title = Le dernier mot du MJ

## Refused values

unknown-game = Jeu inconnu : « { $name } ». Les jeux disponibles sont { $known }.
unknown-name = « { $name } » n'existe pas ici. Noms possibles : { $known }.
misspelt-name = « { $name } » n'existe pas ici. Vouliez-vous dire « { $guess } » ?
missing-value = { $field } : cette valeur est obligatoire.
not-a-number = { $field } : « { $given } » n'est pas un nombre entier.
out-of-range = { $field } : { $given } n'est pas entre { $low } et { $high }.
not-a-flag = { $field } : « { $given } » ne veut dire ni oui (true) ni non (false).
not-words = { $field } : il faut un texte de 1 à { $longest } caractères.
not-an-option = { $field } : « { $given } » n'est pas proposé. Choix possibles : { $options }.

invalid-data = À corriger : { $problems }.
problem-at = { $place } ({ $problem })
problem-either = { $one }, ou bien { $other }
problem-missing = valeur obligatoire
problem-unexpected = nom inconnu
problem-integer = « { $given } » n'est pas un nombre entier
problem-flag = « { $given } » ne veut dire ni oui (true) ni non (false)
problem-text = il faut un texte
problem-too-low = au moins { $limit }
problem-too-high = au plus { $limit }
problem-empty = ne peut pas rester vide
problem-too-long = { $limit } caractères au plus
problem-too-few = au moins { $limit } dans cette liste
problem-too-many = au plus { $limit } dans cette liste
problem-choice = choix possibles : { $limit }
problem-no-type = il manque le champ « type »
problem-json = ce n'est pas du JSON
problem-other = « { $given } » n'a pas la forme attendue

## Free rolls

free-roll = Jet libre
verbatim = { $words }
formula = { $expression } : { $working } = { $total }
formula-short = { $expression } = { $total }
comparison-true = La somme est comparée : { $working } est vrai, soit 1
comparison-false = La somme est comparée : { $working } est faux, soit 0

## Checks that the GM asks for

requested = Le MJ demande un test : { $check }
go-ahead = Lancer
decline = Passer
declined = { $who } ne tente pas ce test.
cannot-try = { $who } ne peut pas tenter ce test. { $objection }
wins = { $winner } l'emporte.
nobody-wins = Personne ne l'emporte.
