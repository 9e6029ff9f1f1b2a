roll-of-several-scores = Un score plus haut donnerait le même jet, et le plus bas est pris : { $skills }.
roll-of-no-score = { $skill } : aucun score ne donne { $roll } avec ces Caractéristiques. La fiche porte { $score }, à corriger.
