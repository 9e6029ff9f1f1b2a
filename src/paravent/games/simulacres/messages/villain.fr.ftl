## The sheet

field-tendencies = Tendances
field-strength = Chiffre (4 à 10), s'il y en a un
field-villainy = Grand Méchant ou acolyte
field-part = Rôle
field-gang = Bande
field-survival = Survie
field-flaws = Défauts
field-traits = Traits exceptionnels
value-villain = Grand Méchant
value-henchman = Acolyte
value-organisation = Organisation
always = toujours
chances-in-six = { $survival } sur 6
survival-of = Survie { $survival }

## Rolls

roll-tendency = Jet de tendance
roll-survival = Jet de Survie
part-luck = Un résultat bas réussit.
tendency = Tendance mise à l'épreuve
tendency-modifier = Circonstances (en moins, elle cède plus vite)
tendency-holds = { $who } suit sa tendance : { $tendency }.
tendency-gives-way = Pour une fois, { $who } s'écarte de sa tendance : { $tendency }.
cheats-death = Contre toute attente, { $who } en réchappe.
left-for-dead = { $who } gît sans connaissance, et semble sans vie.
meets-death = Cette fois, { $who } n'en réchappe pas.
grow-survival = Fin d'aventure : +1 en Survie
survival-to = Le point de Survie va à
other-gangs = Autres bandes
survival-grows = La Survie de { $who } passe à { $survival }.
    .veiled = La Survie de { $who } augmente.
villain-decides = Un acolyte ne reçoit de Survie que de son Grand Méchant.
no-villain = { $who } n'est ni un Grand Méchant ni un acolyte.

## Generators

own-creature = Créature sur mesure
creature-notes = Habitat, rareté, venin…
other-weapon = Autre arme que celle du rôle
other-armour = Autre armure que celle du rôle
henchmen = Acolytes (moins ils sont, plus ils valent)
elite-henchmen = Dont PNJ forts, avec un talent spécial
one-is-an-organisation = L'un d'eux est une secte ou une organisation
numbered-tendencies = Chiffrer les tendances
field-lone_henchman = Envergure d'un acolyte unique
field-six_henchmen = Envergure des acolytes quand ils sont six
field-survivor_pv = PV de qui réchappe à la mort
