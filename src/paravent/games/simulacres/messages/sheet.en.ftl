## Scores

value-corps = Body
value-instincts = Instincts
value-coeur = Heart
value-esprit = Mind
value-perception = Perception
value-action = Action
value-desir = Desire
value-resistance = Resistance
value-naturel = Natural
value-humain = Human
value-materiel = Material
value-virtuel = Virtual
value-puissance = Power
value-rapidite = Speed
value-precision = Precision
value-combat = Combat
value-supernatural = Supernatural resistance
field-corps = { value-corps }
field-instincts = { value-instincts }
field-coeur = { value-coeur }
field-esprit = { value-esprit }
field-perception = { value-perception }
field-action = { value-action }
field-desir = { value-desir }
field-resistance = { value-resistance }
field-naturel = { value-naturel }
field-humain = { value-humain }
field-materiel = { value-materiel }
field-virtuel = { value-virtuel }
field-puissance = { value-puissance }
field-rapidite = { value-rapidite }
field-precision = { value-precision }
field-combat = { value-combat }
field-supernatural = { value-supernatural }

## Full characters

value-full = Character
field-metier = Trade
field-components = Components
field-means = Means
field-domains = Domains
field-energies = Energies
field-talents = Talents
field-name = Name
field-level = Level
value-X = X
field-hobbies = Hobbies
field-description = Portrait

## Creatures

value-creature = Creature
value-absent = None
field-pv_damage = Damage to PV
field-ps_damage = Damage to PS
field-column = Column
field-shift = Added to the total
field-armour = Armour
field-evasion = Penalty to hit it
field-protection = Protection
field-notes = Notes
value-A = A
value-B = B
value-C = C
value-D = D
value-E = E
value-F = F
value-G = G
value-H = H
value-I = I
value-J = J
value-K = K

## Extras

value-extra = Extra
field-grade = Grade
value-faible = Weak NPC
value-moyen = Average NPC
value-fort = Strong NPC
value-exceptionnel = Exceptional NPC
field-own_value = Test value, if it differs
field-own_pv = PV, if they differ
field-own_ps = PS, if they differ
field-own_ep = EP, if they differ

## Health

value-pv = PV
value-ps = PS
value-ep = EP
value-reserve = Reserve
field-pv = Life (PV)
field-ps = Breath (PS)
field-ep = Psychic energy (EP)
field-reserve = Reserve
field-wounds = PV lost, by zone
field-head = Head
field-torso = Torso
field-left_arm = Left arm
field-right_arm = Right arm
field-left_leg = Left leg
field-right_leg = Right leg
field-pv_lost = PV lost, when not localised
field-ps_lost = PS lost
field-ep_lost = EP lost
field-reserve_lost = Reserve spent
field-effort = Effort under way
field-formula = Action
field-component = Component
field-domain = Domain
field-talent = Talent
field-score = Creature's value
malaise = Malaise
malaise-penalty = Malaise { $penalty }
condition-unhurt = Unhurt
condition-hurt = Hurt
condition-badly-hurt = Badly hurt
condition-shocked = In shock
condition-unconscious = Unconscious
condition-coma = In a coma
condition-dying = Dying
condition-dead = Dead

## House rules

field-tie_succeeds = Matching the test's value succeeds
field-localised = Characters have PV by zone
field-reserve_lasts = A point of Reserve lasts the whole action, like an EP
field-find_way_component = Component for finding your way
field-find_way_means = Means for finding your way
field-unlisted_level = Starting level of an unlisted talent
field-starting_levels = Starting levels of talents

## The printed sheet

health = Health
coma = Coma
point = Point { $number } of { $maximum }
in-a-fight = In a fight
armour-key = penalty to hit it / protection
