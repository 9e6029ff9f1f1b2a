title-places = Places: { $places }
title-no-places = No more places
title-way-opens = The way opens: { $one } – { $other }
title-way-closes = The way closes: { $one } – { $other }
place-renamed = “{ $was }” is now called “{ $now }”.
way-open = { $one } – { $other }: open.
way-closed = { $one } – { $other }: closed.
place-is-gone = { $who } would be left in “{ $place }”, which would no longer be a place. Change the places instead, or who is there.
