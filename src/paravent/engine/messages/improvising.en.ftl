## Something else

improvise = Something else
    .detail = in your own words
improvise-text = What do you do?
improvise-check = With a check
improvised = { $who }: “{ $text }”
improvise-declared = { $who } declares: “{ $text }”
not-a-check = { $field }: this takes the values of a check, not “{ $given }”.
rule-improvising = A fighter may do anything that no button offers: they say it in their own words, and it costs an action. The GM may add a check, or ask for one afterwards, and decides what comes of it. Where all act at once, it is a declaration: the fighter does not attack, still defends, and makes the check before any blow.
    .title = Something else

## What the GM deals or mends outright

outright-targets = Who?
outright-formula = Or a formula, like 2d6+1
outright-nobody = Choose at least one character.
outright-nothing = Nothing changes for { $who }.
amount-or-formula = Give a number or a formula, not both.
formula-names-a-score = This formula is nobody's: replace the name after “@” with a number.
roll-damage-formula = Damage
