## Cards and prompts

die = die: { $face }
die-dropped = dropped die: { $face }
more-dice = and { $count } more
had-chance = { $chance } chance
forced = Outcome set by the GM.
rolled-blind = The dice fell behind the screen: only the GM knows the result.
will-be-blind = This check is made in secret: only the GM will see the result.
held = Its effects on the sheet wait until you reveal this roll.
waiting-for = Waiting for: { $names }
card-amend = amended
card-reveal = revealed
standing-undone = undone
standing-replaced = replaced
amend = Amend
reveal = Reveal
undo = Undo
redo = Redo
undo-this = Undo: { $title }
redo-this = Redo: { $title }
give-up = Cancel the action
older = Show older
who-sees = Who sees the roll?
visibility-public = Public
    .means = The whole table sees the roll.
visibility-private = Private
    .means = Only the roller and the GM see it.
visibility-blind = Blind
    .means = The GM sees it; the roller only knows that it was made.
visibility-gm = GM only
    .means = Players see no trace of it.
hidden-target = Hidden target
label = Label (optional)

## Real dice

real-dice = Real dice
roll = Roll
enter-my-dice = Enter my dice
roll-for-me = Roll for me
enter-dice = Roll { $count }d{ $die } and tap the result.
pad-back = Erase the last die
pad-tens = Tens
pad-units = Units
pad-face = Face rolled
pad-send = Done

## The player's screen

screens = Screens
tab-play = Play
tab-sheet = Sheet
tab-log = Log
your-turn = Your turn
other-check = Other check…
change-character = Change character
choose-character = Choose your character
no-free-character = No character is free. Create your own!
log-empty = The table's rolls will show here. Make the first one!
log-empty-play = Tap an action to roll the dice.

## The GM's screen

search = Search: name, rule, 2d6…
found-dice = roll these dice
found-character = open the sheet
found-check = check for { $name }
found-foe = add to the table
found-rule = rule
characters = Characters
roster-player = The party
    .empty = No player character yet.
roster-foe = NPCs
    .empty = No NPC yet.
hide = Hide { $name } from the players
panel-sheet = Sheet
panel-bestiary = Cast
panel-rules = Rules
panel-player = Player view
no-sheet = Add a character to see its sheet here.
remove-character = Take off the table
ready-made-foe = Bestiary
ready-made-player = Heroes: new, or ready-made
blank-sheet = Blank sheet
removed = Taken off the table
bring-back = Bring back
log-empty-gm = Invite your players with the “Invite” button, or roll a check from a sheet.
    .seated = Your players are here. Ask them for a check: the rolls will show here.

## Dialogs

expression = Or a formula
request-check = Ask for a check
of-whom = Of whom?
whole-party = The whole party
ask = Ask
opposition = Opposed check
side-first = First side…
side-second = Second side…
amend-modifier = Bonus or penalty, on the same dice
amend-outcome = Or set the outcome
amend-values = Change the check's values
amend-send = Work it out again
edit-sheet = Edit the sheet
editor-profile = At the table
editor-sheet = Sheet
editor-vitals = Condition
editor-rules = The table's rules
fields-to-mend = { $count ->
    [one] One field needs mending.
   *[other] { $count } fields need mending.
}

## Inviting

invite = Invite
connected = { $count } online
online = online
away = offline
invite-title = Invite the players
invite-how = Each player scans this code, or opens this link, on the same Wi-Fi as this computer.
invite-local = To try it on this computer, open this link:
lan-closed = Phones cannot reach the table yet: it is open to this computer alone.
lan-open = Open to the local network
other-addresses = If phones cannot get through, try another address
renew-invite = Renew the invite
nobody-joined = Players will appear here as they join.
hand-over = Change device
remove-player = Remove
handover-title = { $name }'s seat
handover-how = This code gives the seat to the first device that scans it. The old access has already ended.
back-to-invite = Back to the invite
answer-for-all = Answer for all
succeed-outright = Succeed outright
