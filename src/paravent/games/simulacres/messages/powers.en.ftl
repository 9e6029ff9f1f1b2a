## Powers

declares-power = { $who } gets ready: { $name }.
how-hard-to-resist-power = { $attempt }: how do you resist?
points-of = { $points } { $pool }
column-total = MR { $margin } + dice = { $total }, read in { $columns }.
    .veiled = The MR is added to the dice.
roll-healing = Healing
not-columns = “{ $given }” cannot be read in the damage table. Write a column from A to K, like [D], [A-3] or [F]PV et [B]PS.
