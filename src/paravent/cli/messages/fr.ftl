## Une ligne de commande refusée

unknown-command = La commande « { $name } » n'existe pas. Commandes possibles : { $known }.
misspelt-command = La commande « { $name } » n'existe pas. Vouliez-vous dire « { $guess } » ?
command-comes-first = La commande se place avant ses options : commencez par paravent { $name }.
unknown-flag = L'option « { $flag } » n'existe pas ici. Options possibles : { $known }.
misspelt-flag = L'option « { $flag } » n'existe pas ici. Vouliez-vous dire « { $guess } » ?
unknown-language = --lang : « { $given } » n'est pas proposé. Langues possibles : { $known }.
flag-needs-value = Il manque une valeur après { $flag }.
flag-takes-no-value = { $flag } s'écrit sans valeur : « { $given } » est de trop.
unexpected-words = « { $words } » est de trop.
repeated = « { $name } » est donné deux fois.
not-an-integer = { $flag } : « { $given } » n'est pas un nombre entier.
not-a-face = --dice, dé n° { $position } : « { $given } » n'est pas un nombre entier. Écrivez par exemple --dice 2,3,4.
not-a-pair = « { $given } » doit s'écrire NOM=VALEUR, sans espace.
not-a-port = --port : { $given } n'est pas entre 0 et { $highest }.
missing-game = Il manque le nom du jeu. Les jeux disponibles sont { $known }.
missing-file = Il manque le fichier ou le dossier de scénarios à jouer.
no-scenario = Ce dossier ne contient aucun scénario (fichier .toml).
in-file = { $file } : { $problem }
system-error = Le système a refusé l'opération ({ $cause }).
see-help = Pour de l'aide : { $program } --help

## Jets et probabilités

comparison-true = 1 (vrai)
comparison-false = 0 (faux)
sum-is-compared = C'est la somme qui est comparée : 1 si c'est vrai, 0 sinon. Pour compter des dés, écrivez par exemple 4d6cs>=5.
column-total = total
column-chance = chances
column-at-least = au moins
span = { $low } à { $high }
mean = Moyenne : { $mean }
remainder = Les plus longues séries d'explosions ne sont pas comptées : il reste au plus une chance sur 10^{ $power }.
chance = Chances de réussite : { $chance }

## Scénarios

played =
    { $passed ->
        [one] { $passed } scénario réussi
       *[other] { $passed } scénarios réussis
    }{ $failed ->
        [0] .
       *[other] , { $failed } en échec.
    }

## La table

ready = Paravent est prêt. Bonne partie !
gm-link = Voici le lien du MJ. Gardez-le pour vous, il donne accès à tout :
this-computer-only = Pour l'instant, seul cet ordinateur y a accès. Le panneau d'invitation permet d'ouvrir la table aux téléphones de votre réseau.
on-the-network = Les téléphones rejoignent la table par le QR code du panneau d'invitation. Sur votre réseau, Paravent répond ici :
no-network = Aucun réseau local n'a été trouvé. Connectez cet ordinateur au même Wi-Fi que les téléphones.
saved-in = Vos tables sont enregistrées dans { $folder }
how-to-stop = Laissez cette fenêtre ouverte pendant la partie. Ctrl+C arrête Paravent.
