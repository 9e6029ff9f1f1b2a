table-index-lead = The rules of the table “{ $table }”, with its house rules.
at-this-table = At this table
house-yes = yes
house-no = no
house-value = { $name }: { $value }

# A search leaves these out.
filler-words = a an and for in of on or the to up
# A search for one word of a family also finds the others. Commas part the families.
kindred-words =
    heal healing care aid medicine stabilise recover,
    wound wounds hurt damage,
    death dead dies dying,
    flee flight escape,
    money dollars wealth barter buy,
    xp experience advancement,
    rest resting recover,
    dodge defence defend,
    armour armor protection,
    ammunition ammo reload,
    difficulty modifier circumstances,
    npc foe extra,
    round turn passe,
    item equipment gear
