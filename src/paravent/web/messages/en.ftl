## Everywhere

close = Close
menu = Menu
add = Add
remove = Remove
edit = Edit
save = Save
less = Less
more = More
other = Other…
options = Options…
more-options = More options
key = key { $key }
theme = Theme
theme-light = Light
theme-dark = Dark
theme-auto = Auto
other-language = Français
loading = Loading…
    .slow = The network is slow, or cut.
    .again = Reload the page
offline = Connection lost. Paravent keeps trying…
script-preview = The player view is for looking, not for acting.
script-failed = Paravent could not do that. Nothing was changed.
script-unreachable = Paravent does not answer. Check the Wi-Fi, then the log before you try again.
script-cascade = Undo them all
script-override = Override
refused-title = Not this way
back-home = All tables
nothing-found = Nothing matches. Try another word.

## Home

home-title = What are we playing tonight?
home-lead = Paravent knows the rules, rolls the dice and explains every result.
home-for-visitors = To play, scan the GM's QR code. To run a game, open the link that Paravent prints when it starts.
resume-table = Resume a table
pick-game = Pick a game
try = Try it
demo-name = Demo · { $game }
new-table = New table
table-name = Name of the table
open-table = Open the table
rules = Rules
rule-index = Rule index
rule-index-lead = Every rule that Paravent applies, in our words, and where it comes from.
search-rules = Search the rules
see-rule = See the rule
about = About
about-unofficial = Paravent is free software (MIT licence), free of charge and unofficial. It reproduces no text or art of these games. Where a ruling is ours, the index says so.
about-privacy = Everything stays on the GM's computer: no account, and no internet connection.
about-authors = The games and their authors

## Joining

your-name = Your first name
join-as = I play…
join = Join the table
join-without = Create my character, or watch
take-seat-back = Take { $name }'s seat
