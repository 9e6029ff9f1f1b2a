## Dice called aloud

call-total = { $count ->
    [one] d{ $die }
   *[other] total of { $count }d{ $die }
}
call-faces = all { $count } faces
keep-it-quiet = keep it quiet
tap-the-faces = Tap the faces
party-dice = Not NPCs
    .means = The heroes roll real dice, and Paravent rolls the NPCs'.
first-round-armed = Initiative, weapons drawn
weapons-drawn = The heroes have their weapons drawn
script-called = Type the total of the dice, or their faces with spaces between.
script-uncalled = Those dice are not asked for yet: a question comes first.

## Crowds

play-foes = Play the foes
    .means = Until a player must act or answer
hands-off = Auto NPCs
    .means = The foes play as soon as their turn comes, without waiting for your click.
the-working = { $count ->
    [0] The working
    [one] The working: one roll
   *[other] The working: { $count } rolls
}
crowd-standing = { $count } standing
crowd-hurt = { $count } hurt
crowd-hidden = { $count } hidden
several = Several…
select-these = Act on { $name }
several-picked = { $count ->
    [0] Pick some characters
    [one] One character picked
   *[other] { $count } characters picked
}
afflict-several = { $count } characters
all-of = All: { $name }
hide-them = Hide
show-them = Show
put-them = Put them here:
clear-beaten = Clear the beaten ({ $count })

## Places

places = Places
own-places = The encounter's places
arriving-in = They arrive here
add-place = Add a place
place-number = Place { $number }
place-example = { $number ->
    [1] Where the heroes are: the shop…
    [2] The street…
   *[other] Another place
}
joined-to = Way to
open-way = open
shut-way = closed
way-is-open = Open way: { $one } – { $other }
way-is-shut = Closed way: { $one } – { $other }
open-it = Open this way
shut-it = Close this way
lies-here = { $name } (down)
nobody-here = nobody
places-how = Everyone starts in the first place. Tap a way to open it, close it or take it away. Players see the table's places.
keep-places = Save the places
no-places-any-more = Play without places

## Danger

rating-victory = victory { $chance }
rating-death = a death { $chance }
rating-how = The chances that the heroes win, and that at least one of them dies, from { $fights } simulated fights.
roughly-about = ≈ { $chance }
roughly-under = < { $chance }
roughly-over = > { $chance }
rating-unbarred = (ways open)
