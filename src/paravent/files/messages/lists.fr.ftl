# The headings that a list may give a column, beside its label.
also-called-name = Désignation, Intitulé, Libellé, Dénomination
also-called-weapons-name = Arme, Armement, Modèle
also-called-creatures-name = Créature, Monstre, Adversaire, Ennemi, Animal, PNJ, Personnage, Figurant, Bestiaire
also-called-description = Description, Notes, Remarques, Commentaires, Effet, Spécial, Autre, Particularités, Texte
also-called-price = Prix, Coût, Tarif, Valeur
also-called-damage = Dégâts, Dommages, Dég, Dgts, Dés de dégâts
also-called-range = Portée
also-called-tags = Mots-clés
also-called-trigger = Déclencheur, Déclenchement
also-called-checks = Malus, Modificateur, Tests
# What may stand beside a number without changing it.
units-price = $, dollars, USD, US$, $US, €, euros, EUR, £, crédits, cr, po, francs, F, pièces

no-header = Aucune ligne ne donne les titres des colonnes, comme « Nom ».
no-name-column = il manque la colonne « Nom »
no-rows = il n'y a rien sous les titres des colonnes
grid-too-large = Ce tableau dépasse { $limit }.
most-rows = { $most } lignes
most-columns = { $most } colonnes
most-tables = { $most } feuilles ou tableaux
most-unpacked = { $most } Mo une fois décompressé
most-cells = { $most } cases, de la première à la dernière
bad-quotes = un guillemet n'est pas refermé à la fin de sa case
bad-workbook = Ce fichier n'est pas un classeur .xlsx ou .ods, ou bien il est abîmé. Enregistrez-le de nouveau depuis votre tableur.
old-workbook = Ce classeur est au format .xls, ou protégé par un mot de passe. Enregistrez-le en .xlsx ou en .ods, sans mot de passe.
uncomputed = Ce classeur contient une formule qui n'a jamais été calculée. Ouvrez-le dans votre tableur, puis enregistrez-le.
in-sheet = Feuille « { $sheet } » : { $problem }
which-table = Ces colonnes conviennent à plusieurs listes : { $tables }. Précisez laquelle.
hidden-sheet = cette feuille est masquée : elle est laissée de côté
not-a-list-here = aucun titre de colonne n'est reconnu : ce tableau est laissé de côté
above-header = cette ligne est au-dessus des titres des colonnes : elle est laissée de côté

column-number = Colonne { $number }
column-within = { $outer } › { $inner }
meaning-description = Description
meaning-kept = Ajout à la description
meaning-skipped = Ignorer cette colonne
column-kept = la colonne « { $heading } » ne correspond à rien dans le jeu : elle est gardée dans la description
column-dropped = la colonne « { $heading } » ne correspond à rien dans le jeu, et cette liste n'a pas de description : elle est laissée de côté
column-read-as = la colonne « { $heading } » est lue comme « { $meaning } »
column-twice = « { $heading } » et « { $other } » donnent la même chose
column-clue = d'après « { $heading } », « { $field } » vaut « { $value } » pour : { $names }

stray-cell = « { $given } » est dans la colonne { $column }, qui n'a pas de titre
name-twice = « { $name } » figure déjà à la ligne { $line }
total-row = cette ligne de total est ignorée
title-row = « { $name } » est seul sur sa ligne : c'est un titre, laissé de côté
not-written-so = « { $given } » ne se lit pas. Il faut { $expected }.
cell-error = le tableur affiche ici une erreur, { $given }
cell-is-a-date = « { $given } » est une date : le tableur a sans doute transformé ce que vous aviez tapé. Retapez-le après une apostrophe, comme '1/2.
not-for-this-kind = une fiche de type « { $kind } » n'a pas cette valeur
cannot-be-nothing = « { $given } » ne convient pas ici : « { $field } » reste à { $value }
aside-kept = « { $given } » est lu comme { $value }
rounded = « { $given } » est arrondi à { $value }
thousands-or-decimals = « { $given } » se lit de deux façons. Écrivez { $whole }, ou moins de décimales.
labelled-value = { $label } : { $value }
