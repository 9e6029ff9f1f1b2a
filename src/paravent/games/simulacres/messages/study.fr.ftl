energy-boost =
    { $points ->
        [one] Un point d'Énergie
       *[other] { $points } points d'Énergie
    }
