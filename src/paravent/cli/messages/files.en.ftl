missing-input = The file to read is missing.
missing-output = The file to write is missing, after -o.
missing-action = Say what to do: { $known }.
missing-table = --table is missing, with one of these lists: { $known }.
would-overwrite-input = { $file } is one of the files being read: choose another name after -o.
files-exist = Nothing was written, because these files already exist: { $files }.
no-conversion = No game takes over the sheets of { $game }.
no-problem = No problem found.

help-sheet = Checks, prints or converts a sheet, or makes some from stat blocks.
    .usage = paravent sheet check|pdf|convert|read [GAME] FILE [OPTIONS]
    .details = check exits with status 1 if the sheet has a problem. Given a game instead of a file, pdf makes a blank sheet. convert carries the sheet over to the next edition, and takes its choices as NAME=VALUE. read takes a game and a text of stat blocks copied from a book, and writes a sheet for each creature in the folder after -o.
    .examples =
        paravent sheet check nahia.toml
        paravent sheet pdf nahia.toml -o nahia.pdf
        paravent sheet convert lou.toml -o lou-2.toml
        paravent sheet read simulacres blocks.txt -o bestiary
help-print = Makes a PDF of the GM's screen, or of the stat blocks of a list of foes.
    .usage = paravent print GAME [FOES] -o FILE [OPTIONS]
    .examples =
        paravent print simulacres -o screen.pdf
        paravent print simulacres 3 wolves, 1 bear -o pack.pdf
help-house-rules = Checks a file of house rules.
    .usage = paravent house-rules check FILE [OPTIONS]
help-csv = Reads or writes lists of equipment, powers or creatures.
    .usage = paravent csv read|write GAME [FILE] -o OUT [OPTIONS]
    .details = write gives a spreadsheet to fill in, as .csv or .xlsx. read also takes .ods and Markdown, and turns it into a file of house rules or, for creatures, a folder of sheets.
    .examples =
        paravent csv write virrouge --table weapons -o weapons.csv
        paravent csv read virrouge weapons.csv -o rules.toml

flag-output = Where to write the result. -o for short.
    .value = FILE
flag-rules = Applies a file of house rules.
    .value = FILE
flag-table = The list that the spreadsheet holds, such as weapons or creatures.
    .value = LIST
