download-sheet = Sheet file
download-rules = Rules file
download-csv = { $list } (CSV)
import = Import
import-character = Import a sheet
import-title = Import a file
choose-file = Choose a file
import-lead-gm = A list of weapons, creatures, powers or conditions (.xlsx, .ods, .csv, .md), a sheet, or house rules (.toml). You will see it all before importing it.
import-lead-player = The .toml file of a sheet, downloaded from a Paravent table.
import-gm-only = Only the GM can import rules, equipment or creatures.
import-conversion = Conversion to { $game }
import-played = This character has already had adventures: the GM will have to accept it.
import-nothing-new = The table already has all these values.
import-rules = These rules will replace the table's:
import-same = The table already follows these rules.
import-refused = Nothing was imported. Mend the file, then choose it again.

download-workbook = { $list } (workbook)
workbook-name = Lists
paste-cells = Or paste cells from a spreadsheet
    .done = Pasted cells
    .hint = With their headings: Name, Damage, Price…
paste-instead = Paste cells
paste-refused = Nothing was imported. Mend the text, or paste it again.
part-alone = This list
part-sheet = Sheet “{ $sheet }”
part-from = From line { $line }
choose-list = Choose…
leave-part = Leave out
list-columns = How the columns are read ({ $count })
line-number = line { $line }
row-new = to add
row-changed = to change
row-same = already there
row-faulty = to mend
row-left-out = left out
rows-new = { $count } to add
rows-changed = { $count } to change
rows-same = { $count } already there
rows-faulty = { $count } to mend
rows-left-out = { $count } left out
as-typed = “{ $cell }”:
view-all = All
view-flagged = To look at ({ $count })
mend-row = Mend: { $name }
leave-row = Leave out: { $name }
keep-row = Keep
    .named = Keep: { $name }
more-rows = Show more ({ $count })
rows-to-mend = { $count ->
        [one] One row must be mended, or left out.
       *[other] { $count } rows must be mended, or left out.
    }
leave-out-faulty = { $count ->
        [one] Leave it out
       *[other] Leave them out
    }
lists-to-mend = First settle the list or its columns, where this is marked.
import-no-row = Everything is left out. Keep a row, or choose a list.
import-rows = { $count ->
        [0] Import
        [one] Import one row
       *[other] Import { $count } rows
    }
