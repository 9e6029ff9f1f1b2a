table-index-lead = Les règles de la table « { $table } », avec ses règles maison.
at-this-table = À cette table
house-yes = oui
house-no = non
house-value = { $name } : { $value }

# A search leaves these out.
filler-words = a au aux ce d de des du en et l la le les ou par pour sa se ses son un une
# A search for one word of a family also finds the others. Commas part the families.
kindred-words =
    soin soins soigner guérir guérison médecine stabiliser récupérer,
    blessure blesser dégâts dommages,
    mort mourir meurt agonie mourant,
    fuir fuite fuyard,
    argent dollars richesse troc acheter,
    xp expérience progresser progression,
    repos reposer souffler récupérer,
    esquive esquiver défense défendre,
    armure protection,
    munitions recharger chargeur,
    difficulté modificateur circonstances,
    pnj adversaire figurant,
    round tour passe,
    objet équipement matériel
