pdf-sheet = Imprimer la fiche
pdf-blank-sheet = Fiche vierge
pdf-screen = Écran du MJ
pdf-foes = Imprimer les adversaires à la table
pdf-encounter = Imprimer { $name }
