field-library = Library
not-a-library = This file holds no library, sheet or house rules.
library-too-large = A library's file is limited to { $megabytes } MB.
is-a-library = This file is a whole library: open yours, then “Import their file”.
