power-unlisted = Ce pouvoir n'est pas dans les règles de cette table : il ne fait rien.
next-turns = { $count ->
    [one] son prochain tour
   *[other] ses { $count } prochains tours
}
unlikely-targets = Autres cibles
