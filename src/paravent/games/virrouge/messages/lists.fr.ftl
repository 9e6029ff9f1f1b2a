# The headings that a list may give a column, beside its label.
also-called-damage_dice = Dés, Nombre de dés
also-called-damage_die = Dé, Faces
also-called-nature = Nature, Type de dégâts
also-called-resistance = Résistance, Solidité
also-called-ranged = À distance
also-called-helps = Compétence
also-called-power = Pouvoir
also-called-pe_cost = PE, Coût
also-called-max_pv = PV, PV max, Points de vie
also-called-max_pe = PE, PE max, Points d'énergie, Points d'endurance
also-called-phy = Physique
also-called-natural_protection = Protection, Armure
also-called-catalogue-name = Compétence
also-called-protections-name = Protection, Armure, Bouclier
also-called-items-name = Objet, Matériel
units-score = %
units-bonus = %
units-base_shift = %

written-as-dice = des dés, comme 2D4, sans bonus : c'est la compétence qui le donne
