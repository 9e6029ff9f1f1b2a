library = Bibliothèque
    .pitch = Ce que vous rangez ici vous est proposé à toutes vos tables de ce jeu. Chacune en garde sa copie, et les joueurs ne voient jamais la bibliothèque.
open-library = Ouvrir la bibliothèque
library-lists = Listes
search-library = Chercher un nom
library-found = Recherche
library-list-empty = Rien ici pour l'instant. Recopiez votre livre avec « Créer », ou importez une liste entière.
library-more = { $count ->
    [one] Et 1 autre : cherchez son nom.
   *[other] Et { $count } autres : cherchez un nom.
    }
create-entry = Créer
import-list = Importer une liste
start-from-the-game = Partir de ce que le jeu fournit
replaces-the-games = remplace la version du jeu
only-held = hors liste, mais encore utile
labelled = { $label } : { $name }
new-entry = { $list } : créer
edit-entry = { $list } : modifier
entry-name = Nom
library-file = Partager avec un autre MJ
import-library = Importer son fichier
overwrite-namesakes = À nom égal, prendre sa version
library-history = Historique
    .empty = Chaque changement s'inscrira ici, et pourra être annulé.

library-change-count = { $count ->
    [one] 1 mise à jour
   *[other] { $count } mises à jour
    }
library-changes = Mises à jour proposées
library-more-changes = Encore { $count } après celles-ci.
library-clash = Cette table a sa propre version. Celle de la bibliothèque changerait ceci :
take-change = Mettre à jour
take-all-changes = Tout mettre à jour, sauf les conflits
take-library-version = Prendre celle de la bibliothèque
keep-table-version = Garder celle de la table
library-offers = À prendre pour cette table
    .hint = Ce que vous utilisez en jeu est copié tout seul. Prenez ici ce que les joueurs doivent pouvoir choisir ou acheter.
take-entry = Prendre
take-all = Prendre toute cette liste
only-at-this-table = Propre à cette table
keep-all = Garder toute cette liste dans la bibliothèque
library-in-step = Rien à prendre ni à garder. Ouvrez la bibliothèque pour y ranger vos adversaires, votre équipement et vos pouvoirs.
keep-in-library-absent = Garder dans la bibliothèque
keep-in-library-same = Dans la bibliothèque
keep-in-library-older = Mettre à jour la bibliothèque
keep-in-library-other = Remplacer dans la bibliothèque
overwrite-library = La bibliothèque en a une autre version, sous le même nom. La remplacer par celle de cette table ?
from-the-library = De la bibliothèque
more-in-the-library = Et { $count } de plus dans la bibliothèque : tapez un nom.
create-foe = Créer un adversaire

bring-hero = Faire venir d'une autre table
    .hint = Il arrive avec sa fiche, ses blessures, son portrait, et l'équipement ou les pouvoirs qui manquent ici. L'autre table garde le sien.
namesake-here = déjà un de ce nom ici
no-heroes-there = Cette table n'a aucun héros. Choisissez-en une autre.
no-other-table = Vous n'avez pas d'autre table de ce jeu. Pour un héros venu d'ailleurs, importez le fichier de sa fiche.
starting-rules = Règles de départ
rules-of-the-game = Règles du jeu
rules-of-table = Règles de « { $name } »
demo-has-its-rules = Une table d'essai a ses propres règles : retirez demo ou rules_from.
