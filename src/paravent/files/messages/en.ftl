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
not-entries = This takes names, each with its value, like { "{" } pe = 2 { "}" }.
bracketed-number = “({ $number })” can be read two ways. Write -{ $number } or { $number }.
