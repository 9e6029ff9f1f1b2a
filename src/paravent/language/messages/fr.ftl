no-such-file = Ce fichier n'existe pas.
unreadable-file = Ce fichier est illisible ({ $cause }).
file-too-large = Ce fichier dépasse { $kilobytes } ko.
not-plain-text = Ce fichier n'est pas du texte brut. Depuis un tableur, enregistrez-le au format CSV.
bad-file = Rien n'a été lu : ce fichier a { $count ->
        [one] un problème
       *[other] { $count } problèmes
    }.
bad-toml = Ligne { $line }, colonne { $column } : ce n'est pas du TOML valide ({ $cause }).
keyed-field = { $label }
    .with-key = { $label } ({ $key })
keyed-option = { $label }
    .with-key = { $key }
