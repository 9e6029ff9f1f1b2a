power-unlisted = This power is not in this table's rules, so it does nothing.
next-turns = { $count ->
    [one] their next turn
   *[other] their next { $count } turns
}
unlikely-targets = Other targets
