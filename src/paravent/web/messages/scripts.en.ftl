question-yes = Yes
question-no = No

notes-unsaved = Not saved yet. This text is kept on this device, and will be sent as soon as Paravent answers.
notes-too-long = With what was written elsewhere, these notes pass { $limit } characters. Shorten them: your text is kept on this device.

work-resumed = What you had typed, not sent yet, is back.
discard-work = Discard
    .question = Discard what you had typed here?
