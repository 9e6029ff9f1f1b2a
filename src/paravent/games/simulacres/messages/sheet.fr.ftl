## Scores

value-corps = Corps
value-instincts = Instincts
value-coeur = Cœur
value-esprit = Esprit
value-perception = Perception
value-action = Action
value-desir = Désir
value-resistance = Résistance
value-naturel = Naturel
value-humain = Humain
value-materiel = Matériel
value-virtuel = Virtuel
value-puissance = Puissance
value-rapidite = Rapidité
value-precision = Précision
value-combat = Combat
value-supernatural = Résistance surnaturelle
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

value-full = Personnage
field-metier = Métier
field-components = Composantes
field-means = Moyens
field-domains = Domaines
field-energies = Énergies
field-talents = Talents
field-name = Nom
field-level = Niveau
value-X = X
field-hobbies = Hobbies
field-description = Portrait

## Creatures

value-creature = Créature
value-absent = Aucune
field-pv_damage = Dégâts en PV
field-ps_damage = Dégâts en PS
field-column = Colonne
field-shift = Ajout au total
field-armour = Armure
field-evasion = Malus pour la toucher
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

value-extra = Figurant
field-grade = Envergure
value-faible = PNJ faible
value-moyen = PNJ moyen
value-fort = PNJ fort
value-exceptionnel = PNJ exceptionnel
field-own_value = Valeur de test, si elle diffère
field-own_pv = PV, s'ils diffèrent
field-own_ps = PS, s'ils diffèrent
field-own_ep = EP, s'ils diffèrent

## Health

value-pv = PV
value-ps = PS
value-ep = EP
value-reserve = Réserve
field-pv = Points de vie
field-ps = Points de souffle
field-ep = Énergie psychique
field-reserve = Réserve
field-wounds = PV perdus, par zone
field-head = Tête
field-torso = Torse
field-left_arm = Bras gauche
field-right_arm = Bras droit
field-left_leg = Jambe gauche
field-right_leg = Jambe droite
field-pv_lost = PV perdus, sans localisation
field-ps_lost = PS perdus
field-ep_lost = EP perdus
field-reserve_lost = Réserve dépensée
field-effort = Effort en cours
field-formula = Action
field-component = Composante
field-domain = Domaine
field-talent = Talent
field-score = Valeur de créature
malaise = Malaise
malaise-penalty = Malaise { $penalty }
condition-unhurt = Indemne
condition-hurt = Blessure légère
condition-badly-hurt = Blessure grave
condition-shocked = En état de choc
condition-unconscious = Sans connaissance
condition-coma = Dans le coma
condition-dying = À l'agonie
condition-dead = Sans vie

## House rules

field-tie_succeeds = Égaler la valeur du test réussit
field-localised = Les personnages ont des PV par zone
field-reserve_lasts = Un point de Réserve dure toute l'action, comme un EP
field-find_way_component = Composante pour retrouver son chemin
field-find_way_means = Moyen pour retrouver son chemin
field-unlisted_level = Niveau de départ d'un talent hors liste
field-starting_levels = Niveaux de départ des talents

## The printed sheet

health = Santé
coma = Coma
point = Point { $number } sur { $maximum }
in-a-fight = Au combat
armour-key = malus pour la toucher / protection
