unit-turns = de ses prochains tours
own-turns = { $count ->
    [one] jusqu'à la fin de son prochain tour
   *[other] encore { $count } de ses tours
}
