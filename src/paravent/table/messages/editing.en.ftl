field-value = { $field } { $value }
field-filled = { $field }: { $after }
field-emptied = { $field }: { $before } → nothing
row-number = row { $number }
row-again = { $row } (no. { $number })
row-detailed = { $row }. { $details }
row-details = { $first } · { $then }
row-added = { $list }: added { $row }
row-removed = { $list }: removed { $row }
row-retired = { $row }: no longer on the list. Sheets that depend on it keep their numbers.
row-renamed = { $list }: “{ $before }” is now called “{ $after }”, on every sheet.
row-gone = row removed
row-is-held = { $list }: a sheet or a rule still uses “{ $name }”, and this game cannot keep its numbers off the list.
name-of-another-row = { $list }: another row is already called “{ $name }”.
name-still-held = { $list }: “{ $name }” left the list, but a sheet or a rule still uses it. Choose another name.
more-changes = { $count ->
    [one] And one more change.
   *[other] And { $count } more changes.
}
edit-clash = { $field } changed while you were typing. At the table: { $theirs }. Your value: { $mine }.
field-retired = Rows taken off the lists
field-renamed = Renamed rows
field-table = List
field-was = Former name
field-now = New name
list-is-full = { $list }: this list is limited to { $most } rows.
field-effects = Effects
undo-loses-names = Sheets would lose the numbers of { $names }, since the house rules changed in between. Edit the rules or the sheet instead.
