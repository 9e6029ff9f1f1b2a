odds-lab = Odds lab
    .pitch = Compare rolls, and see what a point or a house rule is worth. No table needed.
