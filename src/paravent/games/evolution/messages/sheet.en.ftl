notation-pool = { $rolled }g{ $kept }{ $added }
notation-sum = { $rolled }d6{ $added }
sheet-weak = weak
sheet-own-score = usually { $score }
sheet-to-move =
    { $points ->
        [one] 1 floating point to move
       *[other] { $points } floating points to move
    }
sheet-give-back = Return the points
sheet-health = Health
sheet-needs-medicine = Nothing will heal by itself: it takes medical care from someone with University / Science (Medicine or Surgery).
sheet-less-damage = One point of damage less
sheet-more-damage = One point of damage more
sheet-other-skill = Check another skill
sheet-experience = { $points } XP
sheet-learning = Still learning
sheet-reserves = Reserves
sheet-episode-level = level { $level }
