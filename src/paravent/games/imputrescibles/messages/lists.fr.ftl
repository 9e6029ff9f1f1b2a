# The headings that a list may give a column, beside its label.
also-called-dice = Dés, Nb de dés
also-called-sides = Dé, Faces du dé
also-called-bonus = Bonus aux dégâts, Modificateur
also-called-shots = Coups, Chargeur, Capacité, Balles, Cartouches, Mun, Tirs
also-called-reload_actions = Rechargement, Recharge, Recharger
also-called-force = FOR
also-called-agilite = AGI
also-called-constitution = CON
also-called-perception = PER
also-called-esprit = ESP
also-called-presence = PRE
also-called-dollars = Argent
also-called-undead = Zombie
units-shots = coups, balles, cartouches, tirs
units-reload_actions = actions

written-as-dice = des dés, comme 1D6+2
