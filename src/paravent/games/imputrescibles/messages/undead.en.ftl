## What is left of the undead

bite = Bite
decay = State of the body
decay-healthy = Intact
decay-bruised = Nicked
decay-wounded = Damaged
decay-badly-wounded = Mangled
decay-dying = In tatters
decay-dead = Destroyed
is-destroyed = { $who } collapses, for good this time.

## Their grip

break-free = Break free
roll-break-free = Breaking free
still-held = { $who } fails to break free.
not-held = Nobody is holding { $who }.

## Their infection

may-rise = { $who } carried the infection: “Raise as a zombie” is among their actions.
rise = Raise as a zombie
rises = { $who } gets up, empty-eyed.
cannot-rise = { $who } cannot rise: it takes a corpse that has not already done so.
