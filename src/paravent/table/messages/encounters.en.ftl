encounter-exists = An encounter is already called “{ $name }”.
