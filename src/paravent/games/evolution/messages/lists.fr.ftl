# The headings that a list may give a column, beside its label.
also-called-weapons-damage = Potentiel, Potentiel de dégâts, Dégâts
also-called-rolled = Lancés
also-called-kept = Gardés
also-called-bonus = Bonus, Défense, Protection, Armure
also-called-classe = CLA
also-called-genie = GEN
also-called-vigueur = VIG
also-called-adresse = ADR
also-called-hargne = HAR
also-called-added_skills-name = Compétence

list-column-damage = Potentiel
written-as-potential = un Potentiel, comme 3g2
