## Refusals

too-long = This text is over { $most } characters. Paste it in several goes.
too-many = This text has more than { $most } creatures. Paste it in several goes.
nothing-found = This text holds no stat block of { $game }. One needs a name, then values after their labels, such as: { $example }.

## The whole text

left-out = This passage belongs to no creature, and is left out: “{ $words }”
headers-left-out = Taken for page headers, and left out: { $lines }.
torn = Labels follow each other without their values: the PDF reader probably copied the columns one by one, and the values may be mixed up. Check them, or open the PDF in a browser, and copy it from there.
from-a-sheet = Ticked boxes, wounds, experience and money are not read from a printed sheet. Check the belongings too.

## One creature

about = { $name } — { $doubt }
quoted = “{ $words }”
labelled = { $label } { $value }
unnamed = Creature
no-name = Its name was not found.
namesake = Another creature of the text has this name, so this one gets a number.
other-name = Its name may be the line above, “{ $rival }”.
doubtful-name = Its name is uncertain.
missing = Not read from the text, so set by default: { $values }.
refused = “{ $words }” is not taken: { $why }
doubted = “{ $words }”: { $doubt }
not-understood = Not understood, and left in the notes: { $pieces }.
not-kept = Not understood, and this sheet has no notes to keep it in: { $pieces }.
described = Kept in the notes, which the rules do not play: “{ $words }”
notes-cut = The notes stop at { $most } characters, before “{ $words }”

## What the reader recognises

labels-of-notes = Notes, Note, Other, Description, Portrait, Special
label-of-powers = Powers
# The words of our PDFs. Those already printed must stay readable.
printed-sheet = Character sheet
printed-cards = Stat blocks
printed-footer = An unofficial play aid, printed with Paravent.
printed-player = Player
printed-secret = secret
printed-captions = Notes Belongings Powers Conditions
