field-library = Bibliothèque
not-a-library = Ce fichier n'est ni une bibliothèque exportée, ni une fiche. Pour des règles maison ou un tableau, passez par « Importer une liste ».
library-too-large = Le fichier d'une bibliothèque est limité à { $megabytes } Mo.
is-a-library = Ce fichier est une bibliothèque entière : ouvrez la vôtre, puis « Importer son fichier ».
