# The headings that a list may give a column, beside its label.
also-called-weapons-damage = Potential, Damage
also-called-rolled = Rolled
also-called-kept = Kept
also-called-bonus = Bonus, Defence, Defense, Protection, Armour
also-called-classe = CLA
also-called-genie = GEN
also-called-vigueur = VIG
also-called-adresse = ADR
also-called-hargne = HAR
also-called-added_skills-name = Skill

list-column-damage = Potential
written-as-potential = a Potential, like 3g2
