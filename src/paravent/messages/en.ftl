wrong-type = { $name } must be { $expected }, not a value of type { $given }.
a-string = a string
an-integer = a whole number
a-list-of-faces = a list of whole numbers
a-mapping = a mapping
too-large = { $name } holds a number that is far too large.
