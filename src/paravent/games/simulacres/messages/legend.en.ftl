first-damage-taken = a creature has one attack, and the first is taken.
armour-of-one-figure = this lone figure is taken as the protection, with no penalty to hit it.
armour-of-three-figures = the first figure is taken as the penalty to hit it, and the last as the protection. The middle one is not played.
armour-as-listed = the figures played are those of the table's list of armour.
