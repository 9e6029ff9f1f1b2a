field-foes = Foes
title-borrow = Taken from the library · { $names }
title-decline = The table keeps its version · { $names }
title-stock = Stored · { $names }
title-unstock = Removed · { $names }
title-stock-nothing = Nothing new
title-keep = Kept from “{ $table }” · { $names }
entries-copied = { $list }: added { $names }.
own-version-kept = Already here with other values, which are kept: { $names }.
entries-do-not-fit = { $names }: not possible under the house rules here. { $problem }
nothing-to-borrow = The table already has all that.
changed-on-both-sides = The table and the library each have their own version of “{ $name }”: choose which to keep.
library-has-another = The library has another version of “{ $name }”, which this table has not taken.
library-keeps-names = In the library, “{ $name }” keeps the name that the game gives it. Make a copy of it instead.
not-in-a-library = Nobody plays in the library: do that at a table.
only-in-a-library = This command is for a library, not for a table.
table-of-another-game = “{ $name }” is a table of another game: { $game }.
came-from = Comes from the table “{ $table }”.
effects-left-behind = Their current conditions stayed behind: { $names }.
library-loses = { $count ->
    [one] The library ({ $game }) loses 1 change.
   *[other] The library ({ $game }) loses { $count } changes.
    }
title-library-lists = Lists changed
