# The headings that a list may give a column, beside its label.
also-called-dice = Dice
also-called-sides = Die
also-called-bonus = Damage bonus, Modifier
also-called-shots = Ammo, Ammunition, Shots, Rounds, Capacity, Magazine
also-called-reload_actions = Reload, Reloading
also-called-force = STR
also-called-agilite = AGI
also-called-constitution = CON
also-called-perception = PER
also-called-esprit = MND
also-called-presence = PRE
also-called-dollars = Money
also-called-undead = Zombie
units-shots = shots, rounds
units-reload_actions = actions

written-as-dice = dice, like 1D6+2
