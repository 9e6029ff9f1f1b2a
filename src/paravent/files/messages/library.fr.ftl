field-library = Bibliothèque
not-a-library = Ce fichier ne contient ni bibliothèque, ni fiche, ni règles maison.
library-too-large = Le fichier d'une bibliothèque est limité à { $megabytes } Mo.
is-a-library = Ce fichier est une bibliothèque entière : ouvrez la vôtre, puis « Importer son fichier ».
