no-such-file = This file does not exist.
unreadable-file = This file cannot be read ({ $cause }).
file-too-large = This file is larger than { $megabytes } MB.
bad-toml = Line { $line }, column { $column }: this is not valid TOML ({ $cause }).
