needs-two-sides = A forecast needs at least one fighter standing on two sides.
too-many-sides = A forecast has at most { $most } sides.
too-many-fighters = { $count } fighters are too many for a forecast: at most { $most }.
nothing-to-choose = This character has nothing to choose right now.
