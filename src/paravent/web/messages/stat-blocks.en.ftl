blocks-title = Paste stat blocks
blocks-text = The book's text
blocks-example = Name of the creature: { $values }…
blocks-lead = Copy one creature, or a whole chapter (up to { $most }), from your book, your notes or one of Paravent's PDFs, and paste it here. You will check each sheet before you keep it.
blocks-count = { $count ->
        [one] One sheet read.
       *[other] { $count } sheets read.
    }
blocks-doubtful = { $count ->
        [0] No doubt was raised.
        [one] One needs checking.
       *[other] { $count } need checking.
    }
blocks-doubtful-only = Only those to check
blocks-correct = Correct
    .named = Correct { $name }
blocks-leave-out = Leave out
    .named = Leave out { $name }
blocks-take-back = Take back
    .named = Take back { $name }
blocks-fold = Fold away
blocks-source = The pasted text
blocks-name = Name
blocks-powers = Powers
blocks-replaces = Replaces the sheet of this name in the bestiary. Change its name to keep both.
blocks-name-needed = It needs a name, of { $most } characters at most.
blocks-name-twice = Another sheet has this name.
blocks-to-mend = To correct or leave out first: { $names }.
blocks-keep = { $count ->
        [0] No sheet to keep
        [one] Keep in the bestiary
       *[other] Keep these { $count } sheets
    }
