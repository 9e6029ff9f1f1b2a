unlisted-name = “{ $name }” is in none of the table's lists.
unlisted-name-near = “{ $name }” is in none of the table's lists. Did you mean “{ $guess }”?
likely-slip = { $field }: “{ $given }” is not in the list. Did you mean “{ $guess }”? To keep your word, put it between quotes.
problem-twice = “{ $name }” is in it twice
