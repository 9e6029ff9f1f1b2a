# The headings that a list may give a column, beside its label.
also-called-name = Designation, Title
also-called-weapons-name = Weapon, Model
also-called-creatures-name = Creature, Monster, Foe, Enemy, Animal, NPC, Character, Bestiary
also-called-description = Description, Notes, Remarks, Comments, Effect, Special, Other, Text
also-called-price = Price, Cost, Value
also-called-damage = Damage, Dmg, Damage dice
also-called-range = Range
also-called-tags = Keywords
also-called-trigger = Trigger
also-called-checks = Penalty, Modifier, Checks
# What may stand beside a number without changing it.
units-price = $, dollars, credits, gp, coins

no-header = No line gives the columns' headings, such as “Name”.
no-name-column = the “Name” column is missing
no-rows = there is nothing under the headings
grid-too-large = This spreadsheet has more than { $limit }.
most-rows = { $most } rows
most-columns = { $most } columns
most-tables = { $most } sheets or tables
most-unpacked = { $most } MB once unpacked
most-cells = { $most } cells, from the first to the last
bad-quotes = a quotation mark is not closed at the end of its cell
bad-workbook = This file is not an .xlsx or .ods workbook, or else it is damaged. Save it again from your spreadsheet program.
old-workbook = This workbook is an .xls file, or has a password. Save it as .xlsx or .ods, with no password.
uncomputed = This workbook has a formula that was never worked out. Open it in your spreadsheet program, and save it.
in-sheet = Sheet “{ $sheet }”: { $problem }
which-table = These columns suit several lists: { $tables }. Say which.
hidden-sheet = this sheet is hidden, and is left out
not-a-list-here = no heading is recognised, so this table is left out
above-header = this line is above the headings, and is left out

column-number = Column { $number }
column-within = { $outer } › { $inner }
meaning-description = Description
meaning-kept = Add to description
meaning-skipped = Skip this column
column-kept = the column “{ $heading }” means nothing to the game, and is kept in the description
column-dropped = the column “{ $heading }” means nothing to the game, and this list has no description: it is left out
column-read-as = the column “{ $heading }” is read as “{ $meaning }”
column-twice = “{ $heading }” and “{ $other }” give the same thing
column-clue = from “{ $heading }”, “{ $field }” is “{ $value }” for: { $names }

stray-cell = “{ $given }” is in column { $column }, which has no heading
name-twice = “{ $name }” is already on line { $line }
total-row = this row of totals is left out
title-row = “{ $name }” is alone on its line: it is a title, and is left out
not-written-so = “{ $given }” cannot be read. This takes { $expected }.
cell-error = the spreadsheet shows an error here, { $given }
cell-is-a-date = “{ $given }” is a date: the spreadsheet has probably changed what you typed. Type it again after an apostrophe, like '1/2.
not-for-this-kind = a sheet of the kind “{ $kind }” has no such value
cannot-be-nothing = “{ $given }” does not suit here: “{ $field }” stays { $value }
aside-kept = “{ $given }” is read as { $value }
rounded = “{ $given }” is rounded to { $value }
thousands-or-decimals = “{ $given }” can be read two ways. Write { $whole }, or fewer decimals.
labelled-value = { $label }: { $value }
