field-library = Library
not-a-library = This file is neither an exported library nor a sheet. For house rules or a spreadsheet, use “Import a list”.
library-too-large = A library's file is limited to { $megabytes } MB.
is-a-library = This file is a whole library: open yours, then “Import their file”.
