wrong-type = { $name } doit être { $expected }, et non une valeur de type { $given }.
a-string = une chaîne de caractères
an-integer = un nombre entier
a-list-of-faces = une liste de nombres entiers
a-mapping = un dictionnaire
too-large = { $name } contient un nombre beaucoup trop grand.
