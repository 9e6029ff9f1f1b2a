impossible-total = { $count }{ $die } cannot make { $total }: the dice alone, with no bonus, go from { $low } to { $high }.
faces-needed = A total of { $total } is not enough here: the result depends on the faces. Give all { $count } dice.
faces-or-total = Give either the faces or their total, not both.
