## Une formule mal écrite

empty-formula = La formule est vide. Essayez par exemple 2d6+3.
unfinished-formula = Position { $position } : la formule s'arrête sur « { $piece } », il manque un nombre ou des dés ensuite.
expected-operand = Position { $position } : il faut un nombre ou des dés à la place de « { $piece } ».
missing-operator = Position { $position } : il manque une opération (+, -, * ou /) avant « { $piece } ».
unexpected-text = Position { $position } : « { $piece } » ne veut rien dire ici. Pour une étiquette, écrivez 1d6[feu] ou 1d6 # feu.
ambiguous-label = Position { $position } : « { $piece } » ressemble à un morceau de formule. Si c'est une étiquette, mettez # devant.
unclosed-label = Position { $position } : il manque un ] pour fermer l'étiquette ouverte par « { $piece } ».
unclosed-bracket = Position { $position } : la parenthèse « { $piece } » n'est jamais fermée.
unopened-bracket = Position { $position } : la parenthèse « { $piece } » n'a jamais été ouverte.
not-whole = Position { $position } : « { $piece } » n'est pas un nombre entier. Pour une moitié, écrivez /2.
division-by-zero = Position { $position } : « { $piece } » divise par zéro.
not-equal = Position { $position } : « { $piece } » (différent de) n'existe pas. Comparez avec <, <=, =, >= ou >.
unknown-comparison = Position { $position } : « { $piece } » n'est pas une comparaison. Utilisez <, <=, =, >= ou >.
second-comparison = Position { $position } : « { $piece } » ouvre une deuxième comparaison, or une seule est permise.
missing-sides = Position { $position } : il manque le nombre de faces après « { $piece } », comme dans 2d6.
zero-sides = Position { $position } : « { $piece } » est impossible, un dé a au moins une face.
missing-number = Position { $position } : il manque un nombre juste après « { $piece } ».
missing-condition = Position { $position } : précisez les faces visées juste après « { $piece } », sans espace, comme dans r1 ou cs>=5.
modifier-without-dice = Position { $position } : « { $piece } » s'applique à des dés, pas à un nombre ni à une parenthèse.
detached-modifier = Position { $position } : « { $piece } » doit être collé à ses dés, comme dans 4d6kh3. Si c'est une étiquette, mettez # devant.
after-count = Position { $position } : « { $piece } » vient trop tard, cs a déjà dit quels dés compter.
double-explosion = Position { $position } : « { $piece } » n'existe pas. Un seul point d'exclamation suffit pour que les dés explosent en chaîne.
endless-explosion = Position { $position } : avec « { $piece } », toutes les faces d'un { $die } explosent, et le jet ne finirait jamais.
endless-reroll = Position { $position } : avec « { $piece } », toutes les faces d'un { $die } sont relancées, et le jet ne finirait jamais.

## Les habitudes d'autres outils

other-spelling = Position { $position } : « { $piece } » ne s'écrit pas ainsi dans Paravent. Vouliez-vous { $formula } ?
other-command = Position { $position } : « { $piece } » est une commande d'un autre outil. Tapez la formule seule ; à la table, choisissez à côté qui voit le jet.
one-roll-here = « { $piece } » demande plusieurs jets, or il n'en faut ici qu'un : { $formula }.
label-changes-nothing = « { $label } » est lu comme une étiquette, et ne change pas le total. Vouliez-vous { $formula } ?
odds-of-each = Ce sont les probabilités de chacun des { $repeats } jets.

## Les limites

length-limit = Position { $position } : la formule dépasse { $limit } caractères à partir de « { $piece } ».
depth-limit = Position { $position } : avec ce « { $piece } », la formule dépasse { $limit } niveaux de parenthèses.
dice-limit = Position { $position } : avec « { $piece } », la formule dépasse { $limit } dés.
repeats-limit = Position { $position } : « { $piece } » jets, c'est impossible. Demandez-en de 1 à { $limit }.
sides-limit = Position { $position } : « { $piece } » dépasse la limite de { $limit } faces par dé.

## Un jet sans total

roll-limit = Avec « { $term } », le jet dépasse { $limit } dés, explosions et relances comprises.
rolled-zero-divisor = Le diviseur « { $divisor } » a donné 0 : ce jet n'a pas de total.

## Des chances refusées

divisor-can-be-zero = Le diviseur « { $divisor } » peut valoir 0 : cette formule n'a pas de probabilités.
divisor-may-reach-zero = Les dés du diviseur « { $divisor } » explosent, et rien ne garantit qu'il évite 0 : les probabilités ne sont pas calculées.
odds-too-costly = Les probabilités exactes de « { $formula } » seraient trop longues à calculer. Essayez avec moins de dés, de faces ou de modificateurs.
odds-too-fine = Les probabilités exactes de « { $formula } » sont des fractions de plus de { $limit } chiffres. Essayez avec moins de dés.
