## Everywhere

close = Fermer
menu = Menu
add = Ajouter
remove = Retirer
edit = Modifier
save = Enregistrer
less = Moins
more = Plus
other = Autre…
options = Options…
more-options = Plus d'options
key = touche { $key }
theme = Thème
theme-light = Clair
theme-dark = Sombre
theme-auto = Auto
other-language = English
loading = Chargement…
    .slow = Le réseau est lent, ou coupé.
    .again = Recharger la page
offline = Connexion perdue. Paravent réessaie tout seul…
script-preview = La vue joueur sert à regarder, pas à agir.
script-failed = Paravent n'a pas pu faire cela. Rien n'a été modifié.
script-unreachable = Paravent ne répond pas. Vérifiez le Wi-Fi, puis le journal avant de réessayer.
script-cascade = Tout annuler
script-override = Passer outre
refused-title = Ce n'est pas par ici
back-home = Toutes les tables
nothing-found = Rien ne correspond. Essayez un autre mot.

## Home

home-title = À quoi joue-t-on ce soir ?
home-lead = Paravent connaît les règles, lance les dés et explique chaque résultat.
home-for-visitors = Pour jouer, scannez le code QR du MJ. Pour mener, ouvrez le lien que Paravent affiche au démarrage.
resume-table = Reprendre une table
pick-game = Choisir un jeu
try = Essayer
demo-name = Essai · { $game }
new-table = Nouvelle table
table-name = Nom de la table
open-table = Ouvrir la table
rules = Règles
rule-index = Index des règles
rule-index-lead = Chaque règle que Paravent applique, dans nos mots, et d'où elle vient.
search-rules = Chercher une règle
see-rule = Voir la règle
about = À propos
about-unofficial = Paravent est un logiciel libre (licence MIT), gratuit et non officiel. Il ne reproduit ni texte ni illustration de ces jeux. Quand une règle est de nous, l'index le dit.
about-privacy = Tout reste sur l'ordinateur du MJ : ni compte, ni connexion à Internet.
about-authors = Les jeux et leurs auteurs

## Joining

your-name = Votre prénom
join-as = Je joue…
join = Rejoindre la table
join-without = Créer mon personnage, ou regarder
take-seat-back = Reprendre la place de { $name }
