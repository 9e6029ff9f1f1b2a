encounter-exists = Une rencontre s'appelle déjà « { $name } ».
