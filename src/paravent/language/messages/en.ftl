no-such-file = This file does not exist.
unreadable-file = This file cannot be read ({ $cause }).
file-too-large = This file is larger than { $kilobytes } kB.
not-plain-text = This file is not plain text. From a spreadsheet, save it as CSV.
bad-file = Nothing was read: this file has { $count ->
        [one] one problem
       *[other] { $count } problems
    }.
bad-toml = Line { $line }, column { $column }: this is not valid TOML ({ $cause }).
keyed-field = { $label }
    .with-key = { $label } ({ $key })
keyed-option = { $label }
    .with-key = { $key }
