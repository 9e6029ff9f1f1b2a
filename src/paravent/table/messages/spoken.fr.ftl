impossible-total = { $count }{ $die } ne peut pas faire { $total } : les dés seuls, sans bonus, vont de { $low } à { $high }.
faces-needed = Un total de { $total } ne suffit pas ici : le résultat dépend des faces. Donnez les { $count } dés.
faces-or-total = Donnez soit les faces, soit leur total, pas les deux.
