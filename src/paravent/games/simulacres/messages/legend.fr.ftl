first-damage-taken = une créature n'a qu'une attaque, et la première est prise.
armour-of-one-figure = ce chiffre seul est pris pour la protection, sans malus pour la toucher.
armour-of-three-figures = le premier chiffre est pris pour le malus à l'attaque, le dernier pour la protection. Celui du milieu n'est pas joué.
armour-as-listed = les chiffres joués sont ceux de la liste des armures de la table.
