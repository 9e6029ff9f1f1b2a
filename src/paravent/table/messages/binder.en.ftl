## Pages and images

no-such-page = That page does not exist, or was not given to you.
no-such-image = That image does not exist, or was not shown to you.
image-is-lost = That image's file is missing from the data folder. Add it again.
page-has-changed = “{ $title }” was changed meanwhile. Start again from its present text.
page-too-long = “{ $title }” is over { $most } characters: cut it into several pages.
too-many-pages = A binder holds { $most } pages at most.
too-many-images = A binder holds { $most } images at most, and { $megabytes } MB in all.
too-many-portraits = You have already sent { $most } images. Ask the GM to add this one.
image-too-large = An image weighs { $megabytes } MB at most.
too-many-pixels = An image has { $millions } million pixels at most.
not-an-image = This file is no image that can be read. Save it as JPEG, PNG or WebP.
lost-pages = { $count ->
    [one] one page written or changed
   *[other] { $count } pages written or changed
}
lost-images = { $count ->
    [one] one image
   *[other] { $count } images
}

## Vaults

not-a-vault = This file is no zip that can be read, or it is cut short.
empty-vault = It holds no Markdown page and no image.
vault-is-locked = This zip has a password, or is packed in an unusual way. Make an ordinary zip.
vault-too-large = A vault weighs { $megabytes } MB at most.
vault-unpacks-too-far = Once unpacked, a vault weighs { $megabytes } MB at most, of which { $text } MB of text.
vault-has-too-many = A vault holds { $most } files at most.
vault-has-too-much = A vault holds { $pages } pages and { $images } images at most.
path-leads-outside = This zip names a file outside itself: { $file }. Nothing was imported.
file-left-out = “{ $file }” is left out. { $cause }
path-too-long = Its name is too long.
neither-page-nor-image = It is neither a Markdown page nor an image.
both-are-kept = “{ $title }” has changed both here and in the vault. The vault's comes in beside it, as “{ $twin }”.

## The story

page-or-image = Give either a page or an image.
title-share-page = Handout: { $title }
title-share-image = Picture shown
title-for = { $what } · for { $who }
title-unshare-page = Taken back from the players: { $title }
title-unshare-image = Picture taken back from the players
title-take-down = Picture put away
title-pin-place = Pin on the picture: { $place }
title-portrait = Portrait · { $who }
title-say = { $author }
title-whisper = { $author } → { $to }
title-pin-line = For the recap
title-pin-secret = For the recap, in secret
title-counter = { $name }: { $count }
title-drop-counter = Counter removed: { $name }
no-such-counter = No counter is called “{ $name }”.
too-many-counters = A table has { $most } counters at most.
title-remind = Reminder · { $moment }
title-forget = Reminder removed
reminder = Reminder: { $words }
reminder-is-past = That moment has passed. The clock says: { $now }.
too-many-reminders = No more than { $most } reminders to come.
nobody-to-fight = No hero is fit to fight.
recap-falls = { $who }: { $state }
recap-shared-gain = { $who }: { $gain }
recap-each = each
recap-handed-out = Handed out: { $link }
recap-falls-heading = Who fell
recap-gains-heading = What was gained
gm-as-author = The GM
