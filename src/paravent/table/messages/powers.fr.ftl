power-added = { $row } rejoint la liste. { $sentence }
power-changed = { $row } change. Avant : { $before } Désormais : { $after }
power-given = { $who } reçoit le pouvoir « { $name } ».
power-taken = { $who } perd le pouvoir « { $name } ».
holds-no-powers = La fiche de { $who } ne peut pas recevoir de pouvoir.
in-the-bestiary = { $name } (bestiaire)
