## Les refus

too-long = Ce texte dépasse { $most } caractères. Collez-le en plusieurs fois.
too-many = Ce texte compte plus de { $most } créatures. Collez-le en plusieurs fois.
nothing-found = Ce texte ne contient aucun profil de { $game }. Il faut un nom, puis des valeurs précédées de leur intitulé, comme : { $example }.

## Le texte entier

left-out = Ce passage n'appartient à aucune créature, et n'est pas repris : « { $words } »
headers-left-out = Pris pour des en-têtes de page, et écartés : { $lines }.
torn = Des intitulés se suivent sans leurs valeurs : le lecteur de PDF a sans doute copié les colonnes une à une, et les valeurs risquent d'être mêlées. Vérifiez-les, ou ouvrez le PDF dans un navigateur, et copiez-le de là.
from-a-sheet = D'une feuille imprimée, on ne relit ni les cases cochées, ni les blessures, ni l'expérience, ni l'argent. Vérifiez aussi les possessions.

## Une créature

about = { $name } — { $doubt }
quoted = « { $words } »
labelled = { $label } { $value }
unnamed = Créature
no-name = Son nom n'a pas été trouvé.
namesake = Une autre créature du texte porte ce nom : celle-ci reçoit un numéro.
other-name = Son nom est peut-être la ligne du dessus, « { $rival } ».
doubtful-name = Son nom est incertain.
missing = Pas lu dans le texte, donc mis par défaut : { $values }.
refused = « { $words } » n'est pas repris : { $why }
doubted = « { $words } » : { $doubt }
not-understood = Pas compris, et laissé dans les notes : { $pieces }.
not-kept = Pas compris, et cette fiche n'a pas de notes où le garder : { $pieces }.
described = Gardé dans les notes, que les règles ne jouent pas : « { $words } »
notes-cut = Les notes s'arrêtent à { $most } caractères, avant « { $words } »

## Ce que le lecteur reconnaît

labels-of-notes = Notes, Note, Autre, Autres, Description, Portrait, Données spécifiques, Spécial, Particularités
label-of-powers = Pouvoirs
# Les mots de nos PDF. Ceux qui sont déjà imprimés doivent rester lisibles.
printed-sheet = Feuille de personnage
printed-cards = Fiches de combat
printed-footer = Aide de jeu non officielle, imprimée avec Paravent.
printed-player = Joueur
printed-secret = secret
printed-captions = Notes Possessions Pouvoirs États
