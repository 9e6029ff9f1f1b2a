library = Library
    .pitch = What you keep here is offered to you at all your tables of this game. Each keeps its own copy, and players never see the library.
open-library = Open the library
library-lists = Lists
search-library = Search for a name
library-found = Search
library-list-empty = Nothing here yet. Copy from your book with “Create”, or import a whole list.
library-more = { $count ->
    [one] And 1 more: search for its name.
   *[other] And { $count } more: search for a name.
    }
create-entry = Create
import-list = Import a list
start-from-the-game = Start from what the game provides
replaces-the-games = replaces the game's version
only-held = off the list, but still needed
labelled = { $label }: { $name }
new-entry = { $list }: create
edit-entry = { $list }: edit
entry-name = Name
library-file = Share with another GM
import-library = Import their file
overwrite-namesakes = Where names match, take their version
library-history = History
    .empty = Each change will be listed here, and can be undone.

library-change-count = { $count ->
    [one] 1 update
   *[other] { $count } updates
    }
library-changes = Updates on offer
library-more-changes = { $count } more after these.
library-clash = This table has a version of its own. The library's would change this:
take-change = Update
take-all-changes = Update all but the conflicts
take-library-version = Take the library's
keep-table-version = Keep the table's
library-offers = To take for this table
    .hint = What you use in play is copied by itself. Take here what players should be able to choose or buy.
take-entry = Take
take-all = Take this whole list
only-at-this-table = Particular to this table
keep-all = Keep this whole list in the library
library-in-step = Nothing to take or to keep. Open the library to store your foes, gear and powers in it.
keep-in-library-absent = Keep in the library
keep-in-library-same = In the library
keep-in-library-older = Update the library
keep-in-library-other = Replace in the library
overwrite-library = The library has another version under the same name. Replace it with this table's?
from-the-library = From the library
more-in-the-library = And { $count } more in the library: type a name.
create-foe = Create a foe

bring-hero = Bring from another table
    .hint = They come with their sheet, wounds and portrait, and the gear or powers that this table lacks. The other table keeps its own.
namesake-here = one of that name is here
no-heroes-there = That table has no heroes. Pick another.
no-other-table = You have no other table of this game. For a hero from elsewhere, import their sheet's file.
starting-rules = Starting rules
rules-of-the-game = The game's rules
rules-of-table = Rules of “{ $name }”
demo-has-its-rules = A demo table has rules of its own: leave out demo or rules_from.
