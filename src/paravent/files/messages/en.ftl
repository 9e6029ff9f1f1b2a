at-line = Line { $line }: { $problem }
at-field = { $field }: { $problem }
misspelt = “{ $name }” is unknown. Did you mean “{ $guess }”?
unknown = “{ $name }” is unknown. Possible names: { $known }
given-twice = this field is given twice
not-a-group = this takes fields among { $fields }
not-a-list = this takes a list

newer-format = This file is in format { $given }, and this Paravent reads only format { $known }. Update Paravent.
bad-format = “{ $given }” is not a format number. Write format = { $known }.
no-game = This file does not name its game. Start it with a line game = "…", with one of these: { $known }.
other-game = This file is for { $found }, not for { $wanted }.
not-a-character = This file is not a sheet: it has neither a name nor a [sheet] part.
no-table = The [{ $name }] part is missing.

no-header = No line gives the columns' headings, such as “Name”. Start from a CSV downloaded from Paravent.
no-name-column = the “Name” column is missing
no-rows = there is nothing under the headings
grid-too-large = This spreadsheet has more than { $limit }.
most-rows = { $most } rows
most-columns = { $most } columns
bad-quotes = a quotation mark is not closed at the end of its cell
stray-cell = “{ $given }” is in column { $column }, which has no heading
name-twice = “{ $name }” is already on line { $line }
which-table = These columns suit several lists: { $tables }. Say which.

field-format = Format
field-game = Game
field-name = Name
field-role = Role
field-played = Played
field-sheet = Sheet
field-vitals = Condition
field-rules = Rules
field-kind = Kind
field-creatures = Creatures
total-row = this row of totals is left out
not-entries = This takes names, each with its value, like { "{" } pe = 2 { "}" }.
bracketed-number = “({ $number })” can be read two ways. Write -{ $number } or { $number }.
