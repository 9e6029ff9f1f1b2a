question-yes = Oui
question-no = Non

notes-unsaved = Pas encore enregistré. Ce texte est gardé sur cet appareil, et partira dès que Paravent répondra.
notes-too-long = Avec ce qui a été écrit ailleurs, ces notes dépassent { $limit } caractères. Raccourcissez-les : votre texte est gardé sur cet appareil.

work-resumed = Votre saisie, pas encore envoyée, est reprise.
discard-work = Effacer
    .question = Effacer ce que vous aviez saisi ici ?
