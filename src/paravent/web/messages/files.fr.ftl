download-sheet = Fichier de la fiche
download-rules = Fichier des règles
download-csv = { $list } (CSV)
import = Importer
import-character = Importer une fiche
import-title = Importer un fichier
choose-file = Choisir un fichier
import-lead-gm = Une liste d'armes, de créatures, de pouvoirs ou d'états (.xlsx, .ods, .csv, .md), une fiche ou des règles maison (.toml). Vous verrez tout avant d'importer.
import-lead-player = Le fichier .toml d'une fiche, téléchargé depuis une table Paravent.
import-gm-only = Seul le MJ peut importer des règles, de l'équipement ou des créatures.
import-conversion = Conversion pour { $game }
import-played = Ce personnage a déjà vécu des aventures : le MJ devra l'accepter.
import-nothing-new = La table a déjà toutes ces valeurs.
import-rules = Ces règles remplaceront celles de la table :
import-same = La table suit déjà ces règles.
import-refused = Rien n'a été importé. Corrigez le fichier, puis choisissez-le de nouveau.

download-workbook = { $list } (classeur)
workbook-name = Listes
paste-cells = Ou collez des cases d'un tableur
    .done = Cases collées
    .hint = Avec la ligne des titres : Nom, Dégâts, Prix…
paste-instead = Coller des cases
paste-refused = Rien n'a été importé. Corrigez le texte, ou collez-le de nouveau.
part-alone = Cette liste
part-sheet = Feuille « { $sheet } »
part-from = À partir de la ligne { $line }
choose-list = Choisissez…
leave-part = Laisser de côté
list-columns = Comment les colonnes sont lues ({ $count })
line-number = ligne { $line }
row-new = à ajouter
row-changed = à modifier
row-same = déjà là
row-faulty = à corriger
row-left-out = de côté
rows-new = { $count } à ajouter
rows-changed = { $count } à modifier
rows-same = { $count } déjà là
rows-faulty = { $count } à corriger
rows-left-out = { $count } de côté
as-typed = « { $cell } » :
view-all = Tout
view-flagged = À regarder ({ $count })
mend-row = Corriger : { $name }
leave-row = Laisser de côté : { $name }
keep-row = Garder
    .named = Garder : { $name }
more-rows = Voir la suite ({ $count })
rows-to-mend = { $count ->
        [one] Une ligne est à corriger, ou à laisser de côté.
       *[other] { $count } lignes sont à corriger, ou à laisser de côté.
    }
leave-out-faulty = { $count ->
        [one] La laisser de côté
       *[other] Les laisser de côté
    }
lists-to-mend = Précisez d'abord la liste ou ses colonnes, là où c'est signalé.
import-no-row = Tout est laissé de côté. Gardez une ligne ou choisissez une liste.
import-rows = { $count ->
        [0] Importer
        [one] Importer une ligne
       *[other] Importer { $count } lignes
    }
