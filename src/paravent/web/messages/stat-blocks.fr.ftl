blocks-title = Coller des profils
blocks-text = Le texte du livre
blocks-example = Nom de la créature : { $values }…
blocks-lead = Copiez une créature, ou tout un chapitre (jusqu'à { $most }), dans votre livre, vos notes ou un PDF de Paravent, et collez-le ici. Vous relirez chaque fiche avant de la garder.
blocks-count = { $count ->
        [one] Une fiche lue.
       *[other] { $count } fiches lues.
    }
blocks-doubtful = { $count ->
        [0] Aucun doute signalé.
        [one] Une est à vérifier.
       *[other] { $count } sont à vérifier.
    }
blocks-doubtful-only = À vérifier seulement
blocks-correct = Corriger
    .named = Corriger { $name }
blocks-leave-out = Écarter
    .named = Écarter { $name }
blocks-take-back = Reprendre
    .named = Reprendre { $name }
blocks-fold = Replier
blocks-source = Le texte collé
blocks-name = Nom
blocks-powers = Pouvoirs
blocks-replaces = Remplace la fiche de ce nom dans le bestiaire. Changez son nom pour garder les deux.
blocks-name-needed = Il lui faut un nom, de { $most } caractères au plus.
blocks-name-twice = Une autre fiche porte ce nom.
blocks-to-mend = À corriger ou à écarter d'abord : { $names }.
blocks-keep = { $count ->
        [0] Aucune fiche à garder
        [one] Garder dans le bestiaire
       *[other] Garder ces { $count } fiches
    }
