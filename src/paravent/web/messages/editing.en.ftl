clash-lead = The table changed while you were typing. What should be kept?
clash-mine = My value: { $value }
clash-theirs = The table's: { $value }
use-guess = Use “{ $guess }”
own-name = A name of your own: it is in none of the table's lists.
rows-retired = Off the list, but kept with their numbers for what uses them: { $names }.
health-warning = Careful, saving changes health:

## What a page sends, by the name of its field

sent-name = Name
sent-label = Label
sent-alias = Name known to players
sent-modifier = Modifier
sent-total = Total
sent-seconds = Duration
sent-expression = Formula
sent-faces = Dice
sent-dice = Dice
sent-foes = Foes
sent-characters = Characters
sent-character = Character
sent-sides = Sides
sent-notes = Notes
sent-comment = Comment
sent-content = File
sent-count = Number
sent-amount = Amount
sent-encounter = Encounter
sent-outcome = Outcome
