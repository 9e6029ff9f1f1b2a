notation-pool = { $rolled }g{ $kept }{ $added }
notation-sum = { $rolled }d6{ $added }
sheet-weak = faible
sheet-own-score = { $score } d'ordinaire
sheet-to-move =
    { $points ->
        [one] 1 point flottant à déplacer
       *[other] { $points } points flottants à déplacer
    }
sheet-give-back = Rendre les points
sheet-health = Santé
sheet-needs-medicine = Rien ne guérira seul : il faut les soins médicaux de quelqu'un qui a Université / Sciences (Médecine ou Chirurgie).
sheet-less-damage = Un point de dégâts en moins
sheet-more-damage = Un point de dégâts en plus
sheet-other-skill = Tester une autre Compétence
sheet-experience = { $points } XP
sheet-learning = En apprentissage
sheet-reserves = Réserves
sheet-episode-level = niveau { $level }
