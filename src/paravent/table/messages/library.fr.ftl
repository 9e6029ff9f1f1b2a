field-foes = Adversaires
title-borrow = Pris dans la bibliothèque · { $names }
title-decline = La table garde sa version · { $names }
title-stock = Rangé · { $names }
title-unstock = Retiré · { $names }
title-stock-nothing = Rien de nouveau
title-keep = Gardé depuis « { $table } » · { $names }
entries-copied = { $list } : ajout de { $names }.
own-version-kept = Déjà ici avec d'autres valeurs, qui sont conservées : { $names }.
entries-do-not-fit = { $names } : impossible avec les règles maison d'ici. { $problem }
nothing-to-borrow = La table a déjà tout cela.
changed-on-both-sides = La table et la bibliothèque ont chacune leur version de « { $name } » : choisissez laquelle garder.
library-has-another = La bibliothèque a une autre version de « { $name } », que cette table n'a pas prise.
library-keeps-names = Dans la bibliothèque, « { $name } » garde le nom que lui donne le jeu. Faites-en plutôt une copie.
not-in-a-library = On ne joue pas dans la bibliothèque : faites cela à une table.
only-in-a-library = Cette commande s'adresse à une bibliothèque, pas à une table.
table-of-another-game = « { $name } » est une table d'un autre jeu : { $game }.
came-from = Vient de la table « { $table } ».
effects-left-behind = Ses états en cours ne l'ont pas suivi : { $names }.
library-loses = { $count ->
    [one] La bibliothèque ({ $game }) perd 1 changement.
   *[other] La bibliothèque ({ $game }) perd { $count } changements.
    }
title-library-lists = Listes modifiées
