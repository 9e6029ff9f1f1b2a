## Powers

declares-power = { $who } se prépare : { $name }.
how-hard-to-resist-power = { $attempt } : comment résister ?
points-of = { $points } { $pool }
column-total = MR { $margin } + dés = { $total }, à lire en { $columns }.
    .veiled = La MR s'ajoute aux dés.
roll-healing = Soins
not-columns = « { $given } » ne se lit pas dans la table des dégâts. Écrivez une colonne de A à K, comme [D], [A-3] ou [F]PV et [B]PS.

## Magic

field-magic = Magie
value-none = Aucune
value-magic-full = Complète
value-simple = Simple
field-schools = Écoles de magie
field-school = École
field-spells = Sorts
field-concentration = Temps de concentration
field-concentration_unit = Ce temps se compte en
value-passes = Passes
value-minutes = Minutes
value-hours = Heures
field-metres = Portée en mètres (0 : au toucher)
field-resistible = La cible peut résister à ce sort
field-void = Le Néant remplace son Domaine (−1)
field-successes = Réussites
field-on_trial = À l'essai
field-barred = Interdit à jamais
so-many-passes = { $count ->
        [one] { $count } passe
       *[other] { $count } passes
    }
so-many-minutes = { $count } min
so-many-hours = { $count } h
spell-range = { $metres ->
        [0] au toucher
       *[other] à { $metres } m
    }
say-spell = Sort de niveau { $level } ({ $school }), { $range }, après { $time } de concentration.
say-resistible = La cible peut y résister.
say-void = Le Néant (−1) remplace son Domaine.
spell-and-power = Un sort et un pouvoir s'appellent tous deux « { $name } » : renommez l'un des deux.
heading-time = Concentration
heading-range = Portée
practice = { $level } · { $count ->
        [one] { $count } réussite
       *[other] { $count } réussites
    }

## Casting

aid-words = Paroles (+1, plus long)
aid-gestures = Gestes (+1, plus long)
aid-ingredients = Ingrédients (+1, plus long)
field-stronger = Puissance : +1d6 à la MR
field-farther = Puissance : portée doublée
field-faster = Rapidité : temps divisé par deux
field-finer = Précision : critique plus facile
field-ep_share = Points payés en EP
simple-price = sans test, { $in_ps } PS ou { $level } { $pool }
pay-both = En PS et en EP
casting-aids = Paroles, gestes, ingrédients
spell-talent = Talent du sort
void = Néant
resist-spell = Résister à un sort
roll-casting = Sort
roll-simple-magic = Marge du sort
roll-stronger = Puissance du sort
part-simple-magic = La moitié de ce dé fait la MR.
part-casting-energies = Ces dés s'ajoutent à la MR.
tag-concentrates = { $name } (passes : { $passes })
concentrates = { $who } se concentre. Passes restantes : { $passes }.
spell-takes = La concentration dure { $time }.
spell-spoilt = { $who } perd sa concentration : { $name } échoue.
spell-reaches = Le sort porte à { $metres } m.
spell-margin = Le sort de { $who } a une MR de { $margin }.
    .veiled = Le sort de { $who } gagne en force.
spell-comes-cheap = Le sort ne coûte que 1 point à { $who }.
spell-recoils = Le sort se retourne contre { $who }.
school-too-low = { $name } demande au moins { $level } dans l'école { $school }.
spell-unpaid = { $name } est encore à l'essai : il faut avoir { $points } points d'aventure pour le tenter.

## Study

learn-spell = Apprendre un sort
raise-school = Progresser dans une école
which-spell = Sort
with-a-teacher = Avec un maître
other-schools = Hors de vos écoles
choose-schools = Écoles de magie (1 point chacune)
choose-spells = Sorts ({ $points } points chacun, plus Art magique à 0)
choose-spells-at = Sorts à { $level } ({ $points } points chacun, plus Art magique à 0)
no-magic-here = Cette table joue sans magie. Le MJ peut l'activer dans les règles maison.
unlisted-magic = « { $name } » n'est ni un sort ni une école de cette table.
art-too-low = Apprendre un sort demande Art magique à +1, ou à 0 avec un maître.
spell-studied = { $who } étudie { $name }. Sa première réussite lui coûtera { $points } points d'aventure.
spell-mastered = { $who } sait désormais lancer { $name }, pour { $points } points d'aventure.
    .veiled = { $who } sait désormais lancer { $name }.
spell-improves = { $who } progresse : { $name } passe à { $level }.
    .veiled = { $who } progresse.
spell-barred = { $who } ne saura jamais lancer { $name }.
