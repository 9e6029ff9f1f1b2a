pdf-sheet = Print the sheet
pdf-blank-sheet = Blank sheet
pdf-screen = GM screen
pdf-foes = Print the foes at the table
pdf-encounter = Print { $name }
