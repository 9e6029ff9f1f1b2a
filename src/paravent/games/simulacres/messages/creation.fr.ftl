## The sheet

field-metier_talents = Talents donnés par le métier, celui à +1 en premier
field-experience = Points d'aventure

## The steps

help-metier = Choisissez un métier, ou inventez le vôtre. Il donne quatre talents, que vous pouvez changer.
metier-main = Son talent à +1
metier-others = Ses talents à 0
metier-budget = Talents du métier
step-scores = Composantes et Moyens
help-scores = Chaque test additionne une Composante (les quatre premières lignes), un Moyen (les quatre autres) et un Domaine.
domains-and-energies = Domaines et Énergies
help-domains = Un Domaine compte dans chaque test. Une Énergie donne un bonus qui se paie en souffle.
choose-corps = Corps : force et adresse
choose-instincts = Instincts : flair et réflexes
choose-coeur = Cœur : charme et empathie
choose-esprit = Esprit : savoir et logique
choose-perception = Perception : observer, viser
choose-action = Action : faire, frapper
choose-desir = Désir : vouloir, créer
choose-resistance = Résistance : encaisser
choose-naturel = Naturel : bêtes et grands espaces
choose-humain = Humain : les gens, la ville
choose-materiel = Matériel : armes et machines
choose-virtuel = Virtuel : idées et intuitions
choose-puissance = Énergie : Puissance
choose-rapidite = Énergie : Rapidité
choose-precision = Énergie : Précision
help-adventure-points = Dépensez { $points } points en talents et en hobbies. Un talent qui part de X est inutilisable sans l'avoir appris.
raised-to = Talents à porter à { $level }
from-level = Depuis { $level } : { $price }
given-by-metier = Déjà donnés par le métier
hobbies-at = Hobbies, à { $points } points chacun
own-hobbies = Autres hobbies, séparés par des virgules
own-talents = Talents inventés, portés à 0
step-gear = Équipement
help-gear = Prenez ce qui convient à l'histoire : rien ne se paie. Plus la lettre est loin dans l'alphabet, plus l'arme fait mal.
armour-on-torso = Armure, sur le torse
in-one-line = Votre portrait, en une ligne

## Problems

unspent = { $what } : encore { $count } à dépenser.
overspent = { $what } : retirez-en { $count }.
out-of-span = { $score } : choisissez entre { $low } et { $high }.
wrong-gauges = On commence avec { $points } PS et { $points } EP : corrigez-les.
experience-too-soon = On commence sans point d'aventure en réserve : remettez-les à 0.
unlisted-gear = « { $name } » n'est pas dans les listes d'armes et d'armures : remplacez-le, ou demandez au MJ de l'ajouter.
no-metier = Choisissez un métier.
no-main-talent = Choisissez le talent à +1 de votre métier : c'est le premier de ceux qu'il donne.
wrong-metier-count = Le métier donne { $wanted } autres talents, à 0 : vous en avez choisi { $count }.
metier-talent-not-zero = { $talent } vient du métier : mettez-le à 0.
listed-twice = { $name } figure deux fois : retirez le doublon.
talent-too-high = { $talent } : ramenez-le à 0. Seul le premier talent du métier commence plus haut.
invented-talent = « { $talent } » n'est pas dans la liste des talents : il faut l'accord du MJ.

## Advancement

progress = Progression
award = Donner des points d'aventure
adventure-won = Aventure réussie
adventure-survived = Simple survie
also-to = Autant pour
learn = Travailler un talent
improve = Augmenter un score
hobby = Prendre un hobby
hobby-at = Hobby, pour { $points } points
which-score = Score
new-level = Nouveau niveau
ps-and-ep = PS et EP
to-spend = { $what } (vous avez { price })
price = { $points ->
        [one] { $points } pt
       *[other] { $points } pts
    }
to-level = { $now } → { $level } · { $price }
level-and-price = { $level } · dès { price }
highest = au maximum
points-held = Vous avez { price }
out-of-reach = Hors de portée pour l'instant
talent-at = { $talent } à { $level }
raise-of = un point de plus en { $what }
earns = { $who } gagne { $points } { $points ->
        [one] point
       *[other] points
    } d'aventure.
    .veiled = { $who } gagne des points d'aventure.
buys = { $who } acquiert { $gain } (coût : { $price }).
    .veiled = { $who } acquiert { $gain }.
too-dear = Il faut { $price } points d'aventure, et { $who } en a { $left }.
    .veiled = { $who } n'a pas assez de points d'aventure.
at-its-highest = { $what } ne peut plus monter.
has-hobby = « { $hobby } » est déjà un de vos hobbies.
not-in-a-fight = Cela attendra la fin du combat.
earns-nothing = { $who } n'a pas de fiche complète, donc pas de points d'aventure.

## Gear

take-weapon = Prendre une arme
wear = Mettre une armure
drop-gear = Donner ou laisser
covers = Elle couvre
covers-nothing = Choisissez au moins une partie du corps à couvrir.
takes-weapon = { $who } prend une arme : { $name }.
puts-on = { $who } met une armure : { $name }.
drops-gear = { $who } laisse : { $name }.
gives-gear = { $who } donne à { $to } : { $name }.

## House rules

field-forced_level = Niveau d'un talent X que le MJ autorise
field-absent_rating = Valeur absente d'une créature, si le MJ autorise le test
field-reserve_minutes = Repos pour un point de Réserve (min)
field-towards_reserve = Repos acquis pour le prochain point de Réserve (s)
field-domain_points = Points de Domaines et d'Énergies à la création
field-highest_domain = Domaine ou Énergie le plus haut à la création
field-metiers = Métiers proposés
field-second = Premier talent à 0
field-third = Deuxième talent à 0
field-fourth = Troisième talent à 0
field-weapon = Arme
row-twice = { $table } : « { $name } » figure deux fois. Renommez ou retirez le doublon.
needs-a-metier = Gardez au moins un métier dans la liste.
too-many-domain-points = Avec ce maximum, Domaines et Énergies ne peuvent recevoir que { $most } points.
price-of-level = à { $level } : { $price }
