no-such-file = Ce fichier n'existe pas.
unreadable-file = Ce fichier est illisible ({ $cause }).
file-too-large = Ce fichier dépasse { $megabytes } Mo.
bad-toml = Ligne { $line }, colonne { $column } : ce n'est pas du TOML valide ({ $cause }).
