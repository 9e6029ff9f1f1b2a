## Wounds

on-torso = au torse
on-head = à la tête
on-arms = au bras
on-legs = à la jambe
physical-absorbed = { $who } : l'armure retire { $points } aux dégâts.
    .veiled = { $who } : l'armure amortit le coup.
energy-absorbed = { $who } : le bouclier retire { $points } aux dégâts.
    .veiled = { $who } : le bouclier amortit le coup.
natural-absorbed = { $who } : la protection naturelle retire { $points } aux dégâts.
    .veiled = { $who } : la protection naturelle amortit le coup.
unscathed = { $who } ne perd aucun PV.
wounded = Coup { $zone } : { $who } perd { $points } PV.
    .veiled = { $who } prend un coup { $zone }.
pe-lost = { $who } perd { $points } PE.
pv-lost = { $who } perd { $points } PV.
    .veiled = { $who } perd des PV.
now-unconscious = { $who } perd connaissance.
now-dying = { $who } est à l'agonie, et perd 1 PV tous les deux tours.
now-dead = { $who } meurt.
bleeds = { $who } saigne, et perd { $points } PV.
    .veiled = { $who } se vide de son sang.
state-stable = Sans connaissance, état stable

## Care

action-hurt = Infliger des dégâts
action-heal = Soigner
amount = Points
hurt-unstoppable = Ignorent les protections
hurt-physical = Physiques
hurt-energy = Énergie
healed-gauge = Jauge
action-stabilise = Stabiliser
stabilise-someone = Stabiliser { $who }
patient = Qui soigner
roll-first_aid = Stabiliser
stabilised = { $who } ne saigne plus.
still-bleeds = { $who } saigne toujours.
not-bleeding = { $who } ne saigne pas.
takes-a-turn = En combat, stabiliser quelqu'un prend votre tour.
aid-takes-time = L'essai prend { $seconds } secondes.
one-try-a-turn = { $who } a déjà essayé à ce tour.
mends-only-at-rest = { $who } ne récupère aucun PV sans repos.
mends-by-the-day = { $who } ne récupère aucun PV encore : il faut un jour entier de repos.
rest-mends-nothing = À cette table, le repos ne rend aucun PV à { $who }.
cannot-act = { $who } n'est pas en état d'agir.
beyond-care = Aucun soin ne ramènera { $who }.
pv-regained = { $who } récupère { $points } PV.
    .veiled = { $who } récupère des PV.
wakes = { $who } reprend connaissance.
breath-back = { $who } retrouve tous ses PE.

## Breaking and mending

item = Objet
owner = À qui
action-strain = Tester la résistance d'un objet
roll-resistance = Résistance
item-holds = { $item } ({ $who }) : tient bon, jusqu'à { $range }.
    .veiled = { $item } ({ $who }) : tient bon.
item-breaks = { $item } ({ $who }) : hors d'usage, avarie { $breakage }.
    .veiled = { $item } ({ $who }) : hors d'usage.
item-unusable = { $item } : hors d'usage jusqu'à sa réparation.
action-repair = Réparer
roll-repair = Réparation
breakage-source = avarie
repaired = { $item } ({ $who }) : de nouveau en état.
not-repaired = { $item } ({ $who }) : toujours hors d'usage.
no-repair-in-a-fight = Une réparation attendra la fin du combat.

## The sheet and the house rules

field-weapons = Armes
field-protections = Protections et boucliers
field-breakage = Avarie (0 : en état)
field-stabilised = État stabilisé
field-bled_for = Secondes de saignement en cours
field-rested_for = Secondes de repos en cours
field-breathed_for = Secondes passées à souffler
field-pe_cost = Coût en PE
field-damage_bonus = Bonus aux dégâts
field-skill = Compétence
field-damage_dice = Nombre de dés de dégâts
field-damage_die = Faces du dé de dégâts
field-nature = Nature des dégâts
field-natural = Arme naturelle
field-ranged = À distance, même sans Tir
field-resistance = Résiste jusqu'à
field-resistance_die = Dé de résistance
field-price = Prix
field-torso = Torse
field-head = Tête
field-arms = Bras
field-legs = Jambes
field-halves_round_up = Un demi-coût en PE s'arrondit au-dessus
field-off_balance_penalty = Malus à l'attaque après une défense critique
field-limb_penalty = Malus pour viser un bras ou une jambe
field-head_penalty = Malus pour viser la tête
field-repair_penalty = Malus de réparation par point d'avarie
field-pv_per_day = PV récupérés par jour de repos
field-breather_minutes = Minutes pour retrouver tous ses PE
field-unlisted_pe_cost = Coût en PE d'une attaque hors liste
field-unlisted_damage_bonus = Bonus aux dégâts d'une attaque hors liste
value-repair = Réparation
value-physical = Physique
value-energy = Énergie
value-d10 = d10
value-d12 = d12
