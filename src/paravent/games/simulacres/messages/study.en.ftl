energy-boost =
    { $points ->
        [one] One point of Energy
       *[other] { $points } points of Energy
    }
