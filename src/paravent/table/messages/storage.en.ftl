damaged-database = { $file } is damaged, or is not a Paravent file. Nothing was changed. “paravent restore” lists your backups.
not-a-backup = { $file } is not a Paravent backup.
no-such-backup = There is no backup “{ $name }”.
cannot-back-up = Cannot write a backup in { $folder } ({ $cause }). The disk may be full.
occasion-start = at start
occasion-migration = before an upgrade
occasion-play = during play
occasion-request = at your request
occasion-restore = before a restore
occasion-deletion = before a table was deleted
not-an-archive = This file is not a table that Paravent exported.
newer-archive = This table comes from a newer version of Paravent. Update Paravent; nothing was imported.
archive-too-large = This table's file is over { $megabytes } MB, the limit for an export.
archive-cut-short = This file is incomplete or damaged. Copy it again; nothing was imported.
damaged-archive = This file is damaged, at its line { $line }. Nothing was imported.
stale-client = A backup has just been restored, so this screen was out of date. Nothing was done.
archive-unpacks-too-large = Once unpacked, this table is over { $megabytes } MB, the limit for an export.
archive-line-too-long = Line { $line } of this table's file is over { $megabytes } MB, the limit for one line.
occasion-stop = on closing
cannot-delete-backup = Cannot delete this backup ({ $cause }). Another program, such as an antivirus, may have it open.
disk-full = The disk is completely full. Free a few MB, for instance by deleting an old file of the backups folder, then start Paravent again.
database-busy = Another program has locked the file paravent.sqlite3. Close it and try again: nothing was changed.
lost-database = { $file } is empty or missing, though it has backups. Nothing was changed. “paravent restore” lists them. To start afresh, move the folder { $backups } away.
folder-on-a-share = { $folder } is a network folder, where your tables could be damaged. Copy it to this computer, and give that copy to --data.
folder-is-synced = The data folder is synced by { $service }, which can damage your tables. Move it, and sync only exports.

## What a restore would lose

loses-table = The table “{ $name }” goes: it is not in this backup.
table-loses = “{ $name }” loses { $parts }.
returns-without-access = “{ $name }” comes back with a new invite: each player will need their seat handed back.
lost-actions = { $count ->
    [one] 1 action
   *[other] { $count } actions
}
lost-seat = { $name }'s seat
lost-notes = { $name }'s latest notes
lost-drafts = { $name }'s character in the making
lost-gm-notes = the GM's latest notes
lost-gm-drafts = the GM's character in the making
lost-name = its name (it is “{ $name }” again)
