commands = Commandes
flags = Options
games = Jeux
examples = Exemples

help-paravent = Les règles, les dés et la table en direct de vos jeux de rôle.
    .usage = paravent [COMMANDE] [OPTIONS]
    .details = Sans commande, Paravent ouvre la table dans votre navigateur.
    .examples =
        paravent
        paravent roll 4d6kh3
        paravent odds 2d6+3
        paravent check --help
help-serve = Ouvre la table de jeu, et affiche le lien du MJ.
    .usage = paravent serve [OPTIONS]
    .examples =
        paravent serve --lan
        paravent serve --port 9000 --data campagne --no-browser
help-roll = Lance des dés.
    .usage = paravent roll FORMULE [OPTIONS]
    .details = Mettez la formule entre guillemets si elle contient l'un des signes * < > ( ) [ ] # ou un point d'exclamation.
    .examples =
        paravent roll 2d6 + 3
        paravent roll 4d6kh3 --dice 1,4,5,6
        paravent roll "2d6! + 1d4[feu]" --seed 7
help-odds = Calcule les chances exactes de chaque total d'une formule.
    .usage = paravent odds FORMULE [OPTIONS]
    .examples =
        paravent odds 3d6
        paravent odds "5d10cs>=7" --json
help-check = Fait un test selon les règles d'un jeu, et explique le résultat.
    .usage = paravent check JEU NOM=VALEUR… [OPTIONS]
    .details = Chaque jeu a ses propres valeurs : paravent check JEU --help en donne la liste.
help-rules = Affiche les règles d'un jeu, et d'où vient chacune.
    .usage = paravent rules JEU [OPTIONS]
help-play = Joue des scénarios, et vérifie ce qu'ils attendent.
    .usage = paravent play FICHIER… [OPTIONS]
    .details = Un dossier vaut pour tous ses fichiers .toml. Le code de sortie est 1 si un scénario échoue.

flag-dice = Les faces de vos vrais dés, dans l'ordre du lancer.
    .value = 2,3,4
flag-seed = Un nombre entier : la même graine redonne le même résultat.
    .value = N
flag-option = Règle une option du jeu. Peut se répéter.
    .value = NOM=VALEUR
flag-port = Le port à utiliser, au lieu du port habituel.
    .value = N
flag-data = Le dossier où enregistrer les tables.
    .value = DOSSIER
flag-lan = Ouvre la table aux téléphones de votre réseau.
flag-no-browser = N'ouvre pas le navigateur.
flag-lang = La langue des messages.
    .value = fr|en
flag-json = Écrit le résultat en JSON, pour un script.
flag-help = Affiche cette aide.
flag-version = Affiche la version de Paravent, et indique si ses règles sont compilées.

version-compiled = paravent { $number } (compilé)
version-plain = paravent { $number } (non compilé)

values-of = Valeurs pour { $game }
options-of-game = Options du jeu, avec leur valeur habituelle
value = { $label } : { $accepted }
required-value = { $label } : { $accepted } (obligatoire)
from-to = de { $low } à { $high }
true-or-false = oui (true) ou non (false)
one-of = { $choices }
any-words = un texte
