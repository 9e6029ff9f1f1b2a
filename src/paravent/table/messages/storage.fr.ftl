damaged-database = { $file } est abîmé, ou n'est pas un fichier de Paravent. Rien n'a été modifié. « paravent restore » liste vos sauvegardes.
not-a-backup = { $file } n'est pas une sauvegarde de Paravent.
no-such-backup = Il n'y a pas de sauvegarde « { $name } ».
cannot-back-up = Impossible d'écrire une sauvegarde dans { $folder } ({ $cause }). Le disque est peut-être plein.
occasion-start = au démarrage
occasion-migration = avant une mise à jour
occasion-play = en cours de partie
occasion-request = à votre demande
occasion-restore = avant une restauration
occasion-deletion = avant la suppression d'une table
not-an-archive = Ce fichier n'est pas une table exportée par Paravent.
newer-archive = Cette table vient d'une version plus récente de Paravent. Mettez Paravent à jour ; rien n'a été importé.
archive-too-large = Le fichier de cette table dépasse { $megabytes } Mo, la limite d'un export.
archive-cut-short = Ce fichier est incomplet ou abîmé. Recopiez-le ; rien n'a été importé.
damaged-archive = Ce fichier est abîmé, à sa ligne { $line }. Rien n'a été importé.
stale-client = Une sauvegarde vient d'être restaurée : cet écran n'était plus à jour. Rien n'a été fait.
archive-unpacks-too-large = Une fois décompressée, cette table dépasse { $megabytes } Mo, la limite d'un export.
archive-line-too-long = La ligne { $line } du fichier de cette table dépasse { $megabytes } Mo, la limite pour une ligne.
occasion-stop = à la fermeture
cannot-delete-backup = Impossible de supprimer cette sauvegarde ({ $cause }). Un autre programme, comme un antivirus, la tient peut-être ouverte.
disk-full = Le disque est entièrement plein. Libérez quelques Mo, par exemple en effaçant un ancien fichier du dossier backups, puis relancez Paravent.
database-busy = Un autre programme verrouille le fichier paravent.sqlite3. Fermez-le, puis réessayez : rien n'a été modifié.
lost-database = { $file } est vide ou absent, alors qu'il a des sauvegardes. Rien n'a été modifié. « paravent restore » les liste. Pour repartir de zéro, déplacez le dossier { $backups }.
folder-on-a-share = { $folder } est un dossier réseau, où vos tables risqueraient d'être abîmées. Copiez-le sur cet ordinateur, et donnez cette copie à --data.
folder-is-synced = Le dossier des données est synchronisé par { $service }, ce qui peut abîmer vos tables. Déplacez-le, et ne synchronisez que des exports.

## What a restore would lose

loses-table = La table « { $name } » disparaît : elle n'est pas dans cette sauvegarde.
table-loses = « { $name } » perd { $parts }.
returns-without-access = « { $name } » revient avec une nouvelle invitation : il faudra rendre sa place à chaque joueur.
lost-actions = { $count ->
    [one] 1 action
   *[other] { $count } actions
}
lost-seat = la place de { $name }
lost-notes = les dernières notes de { $name }
lost-drafts = le personnage en cours de { $name }
lost-gm-notes = les dernières notes du MJ
lost-gm-drafts = le personnage en cours du MJ
lost-name = son nom (elle redevient « { $name } »)
