# The headings that a list may give a column, beside its label.
also-called-damage_dice = Dice
also-called-damage_die = Die, Sides
also-called-nature = Nature, Damage type
also-called-resistance = Resistance
also-called-ranged = Ranged
also-called-helps = Skill
also-called-power = Power
also-called-pe_cost = PE, EP, Cost
also-called-max_pv = HP, Max HP, Hit points
also-called-max_pe = EP, Max EP
also-called-phy = Physique
also-called-natural_protection = Protection, Armour, Armor
also-called-catalogue-name = Skill
also-called-protections-name = Protection, Armour, Armor, Shield
also-called-items-name = Item, Gear
units-score = %
units-bonus = %
units-base_shift = %

written-as-dice = dice, like 2D4, with no bonus: the skill gives that
