## Creating

create-character = Create a character
resume-creation = Resume the creation
copy-paper = Copy a paper sheet
character-name = Name
steps = Steps
last-step = Name and sheet
next-step = Next
previous-step = Previous step
surprise-me = Surprise me
undo-surprise = Back to my choices
start-over = Start over
points-left = { $count ->
    [0] ✓
   *[other] { $count } left
}
points-over = { $count } too many
name-it-first = Name?
create = Create
create-anyway = Create anyway
submit-to-gm = Submit to the GM
objections-player = Fix these, tap “Surprise me” to fill in the rest, or submit the sheet to the GM as it is.
objections-gm = You can go ahead: the log will note it, for you alone.
awaiting-approval = Your sheet awaits the GM's approval.
approve = Accept this sheet
flag-unapproved = To approve
flag-absent = Absent
replace-the-dead = { $name }'s story ends here. Who takes over?
keep-in-bestiary = Keep in the bestiary

## The ledger

ledger = History
ledger-lead = Tap a score to learn where it comes from.
at-first = At first
by-the-gm = The GM's decision
changes = { $count ->
    [one] one change
   *[other] { $count } changes
}

## House rules

house-rules-lead = Your values apply to rolls, odds and forecasts from now on. The log so far does not change.
default-is = default: { $value }
back-to-default = Reset
row-count = { $count ->
    [one] { $count } row
   *[other] { $count } rows
}

## Notes and recaps

panel-notes = Notes
notes-hint = Only you see these. They save themselves.
recap = Recap of the evening
recap-lead = What the whole table saw, with none of the GM's secrets.
recap-empty = Nothing public has happened yet. Come back after a few rolls.
evenings = Evenings
back-to-table = Back to the table
as-text = As text
the-dice-tonight = The evening's dice
what-happened = How it went
altered = changed at this table
