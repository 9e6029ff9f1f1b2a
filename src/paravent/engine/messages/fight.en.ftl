## Turns

rule-turn-tracker = Whoever arrives in mid-fight goes last, with all their actions. Whoever gives up or leaves no longer counts. Time passes by hours or days only once the fight is over.
    .title = Joining and leaving a fight
round-name = Turn { $number }
before-first-round = Taking positions
first-round = Roll initiative
next-round = Next turn
no-fight = There is no fight under way.
not-fighting = { $who } is not in the fight.
out-of-turn = It is not { $who }'s turn to act.
out-of-action = { $who } is out of the fight.
nobody-waits = Here everyone acts at once: there is no turn to wait for.
wait = Wait
    .detail = act after the others
waits = { $who } lets the others go first.
pass = Pass
takes-its-turn = Their move
auto = Let it play
    .detail = Paravent chooses
tactics = Tactics
tactics-plain = Plain: attack, and spend nothing
tactics-sensible = Sensible: defend, rest and spend
give-up = Give up
gives-up = { $who } stops fighting.
join-fight = Join the fight
change-side = Change sides
joins = { $who } fights on this side: { $side }.
leave-fight = Leave the fight
leaves = { $who } leaves the fight.
move = Change the order
moved = { $who } moves in the order.
places = Number of places (negative: earlier)
side = Side
side-0 = The party
side-1 = Foes
side-2 = Third side
side-3 = Fourth side
target = Target
other-targets = Allies and the fallen

## Lists of fighters

headcount = { $count } × { $name }
nobody-listed = Say who fights, such as a number and a name.
bad-headcount = “{ $given }”: it takes from 1 to { $most }.
ambiguous-name = “{ $name }” could mean { $candidates }. Be more precise.

## Time

moment = Day { $day }, { $time }
duration-weeks = { $count ->
    [one] { $count } week
   *[other] { $count } weeks
}
duration-days = { $count ->
    [one] { $count } day
   *[other] { $count } days
}
duration-hours = { $count ->
    [one] { $count } hour
   *[other] { $count } hours
}
duration-minutes = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
}
duration-seconds = { $count ->
    [one] { $count } second
   *[other] { $count } seconds
}
duration-rounds = { $count ->
    [one] { $count } round
   *[other] { $count } rounds
}
unit-rounds = rounds
unit-minutes = minutes
unit-hours = hours
unit-days = days
unit-weeks = weeks
unit-open = until further notice

## Named modifiers

add-effect = Lasting bonus or penalty
end-effect = End the effect
effect-name = Name (blinded, in cover…)
effect-value = On all their checks
effect-length = For
effect-unit = Unit of time
effect = { $name } { $value }
    .veiled = { $name }
timed-effect = { $name } { $value } ({ $left })
    .veiled = { $name }
effect-added = { $who }: { $effect }.
effect-ended = “{ $name }” ends for { $who }.
too-many-effects = A character carries at most { $most } effects.
rule-morale = The GM may give an NPC a morale. A cowardly one gives way at its first wound, or as soon as one of its own is missing; an ordinary one, when it is gravely hurt or only half of its side is left; a brave one, when only a quarter is. It then flees, or gives up if it is gravely hurt, held or cornered. That happens when it is left to play; where all act at once, after the blows.
    .title = Morale
field-morale = Morale
value-fearless = To the end
value-brave = Brave
value-ordinary = Ordinary
value-cowardly = Cowardly
runs-away = { $who } loses heart and flees.
loses-heart = { $who } loses heart.
surrenders = { $who } loses heart and gives up.
