unit-turns = of their next turns
own-turns = { $count ->
    [one] until the end of their next turn
   *[other] { $count } more of their turns
}
