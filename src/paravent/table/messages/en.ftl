## Cards

the-gm = the GM
someone = Someone
new-character = New character
initiative-of = Initiative { $margin }
initiative-rolled = Initiative rolled
title-act = { $who } · { $action }
title-roll = Free roll · { $who }
title-request = Requested check · { $who }
title-group = Group check
title-oppose = { $first } against { $second }
title-amend = { $title } (amended)
title-reveal = { $title } (revealed)
title-undo = Undone by the GM
title-redo = Restored by the GM
title-edit = Sheet edited · { $who }
title-add = Arrival · { $who }
title-set-rules = Table rules changed
field-set = { $field }: { $before } → { $after }
field-changed = { $field }: changed
field-within = { $outer } › { $inner }
yes = yes
no = no
result-changed = Things changed during the wait, and a result that was already shown would now be different.
confirm = Work it out again and go on
cancel = Give the action up

## Profiles

field-name = Name
field-role = Role
field-alias = Name known to players (if the true one is secret)
field-hidden = Hidden from players
field-numbers_hidden = Secret scores
field-automatic = Answers its own prompts
field-removed = Removed from the table
value-player = Player character
value-foe = NPC

## Refusals

power-is-the-gms = Only the GM can give “{ $name }”. Take it off the sheet, and ask for it.
gm-only = Only the GM can do that.
unknown-token = This access is not, or no longer, valid. Ask the GM for an invite.
unknown-invite = This invite is no longer valid. Ask the GM for the new one.
no-such-table = This table does not exist.
no-such-seat = This player is not at this table.
no-such-character = This character is not at this table.
no-such-entry = This entry is not in the log.
no-such-action = This game has no action “{ $name }”. Its actions are: { $known }.
no-such-choice = “{ $name }” is not on offer. The choices are: { $known }.
no-character = Choose a character first.
not-your-character = This character is not yours.
not-playable = Only a player can take a character, and only a player character.
not-a-table = A sheet is a set of fields, not a single value.
character-name-taken = Another character is already called “{ $name }”.
character-taken = { $player } already plays this character.
table-full = This table is full: { $most } players at most.
too-many-characters = A table holds { $most } characters at most.
opposed-to-self = An opposed check takes two different characters.
command-id-reused = The id “{ $id }” was already used for another command.
prompt-closed = This question has already been answered.
no-dice-wanted = This question takes no dice. Answer it first: the dice come next.
nothing-to-undo = There is nothing to undo.
nothing-to-redo = There is nothing to redo.
nothing-to-amend = There is no roll to amend.
nothing-to-reveal = There is no secret roll to reveal.
empty-amendment = Say what changes: a modifier, an outcome or a value.
no-check-to-amend = This entry holds no such check.
no-values-to-amend = This entry has no values to replace.
already-undone = This entry is already undone.
not-in-force = This entry has since been undone or replaced.
too-late = The table has changed too much since to go back on this.
blocked = { $count ->
    [many] Many later actions depend on it, and must be undone too: { $titles }…
    [one] A later action depends on it, and must be undone too: { $titles }.
   *[other] { $count } later actions depend on it, and must be undone too: { $titles }.
}

## Storage

folder-in-use = Paravent is already running on the folder { $folder }. Use that window, or close it first.
unusable-folder = The folder { $folder } cannot be used ({ $cause }).
newer-database = { $file } comes from a newer version of Paravent. Update Paravent; nothing was changed.
unreadable-database = { $file } cannot be read ({ $cause }). Nothing was changed.
cannot-save = Saving failed ({ $cause }). The action did not count.
