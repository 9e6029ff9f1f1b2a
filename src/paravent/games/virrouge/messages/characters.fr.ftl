## Barter and gear

action-barter = Troquer ou donner
action-pick-up = Ramasser un objet
action-drop = Laisser un objet
barter-partner = Avec qui
a-trader = Un marchand
the-trader = le marchand
barter-give = Vous donnez : { $given }
barter-take = Vous recevez : { $taken } · vous donnez : { $given }
lot = { $items } (total : { $total })
empty-lot = rien
deal = { $who } propose un troc. Offre : { $offered }. Demande : { $wanted }.
accept-deal = Marché conclu
refuse-deal = Refuser
deal-done = { $who } fait affaire avec { $partner }. Donné : { $offered }. Reçu : { $wanted }.
deal-refused = Pas d'accord entre { $who } et { $partner } : chacun garde son bien.
not-held = { $who } n'a pas, ou n'a plus : { $item }.
gone = n'y est plus
no-barter-in-a-fight = Le troc attendra la fin du combat.
nothing-chosen = Choisissez au moins un objet.
too-many-goods = Une fiche ne peut pas porter plus de { $most } objets.
picks-up = { $who } ramasse : { $item }.
leaves = { $who } laisse : { $items }.
broken-good = { $name } (hors d'usage)
priced = prix { $price }
effect-and-price = { $effect } · { $price }
physical-weapon = { $skill } { $damage }
energy-weapon = { $skill } { $damage } énergie
zone-cover = { $zone } { $points }
physical-cover = { $zones }
energy-cover = { $zones } (énergie)
item-help = { $skill } { $bonus }

## Creation

step-identity = Qui êtes-vous ?
    .help = Écrivez ce qui vous plaît. Un métier de la liste présélectionne vos compétences.
step-skills = Compétences
    .help = Compétences offertes : { $count }. Pensez à une attaque et à une défense. Chaque autre coûte { $price } points de réserve et porte une étoile.
step-body = Physique
    .help = Le PHY départage l'initiative. Chaque point de statistique au-dessus de { $start } coûte { $price } en réserve ; en dessous, il en rend autant.
step-scores = Scores
    .help = Un point de score coûte 1 en réserve (2 avec une étoile), jusqu'à { $limit }. Vous pouvez en garder { $kept } pour plus tard.
    .empty = Choisissez d'abord vos compétences, à l'étape 2.
step-gear = Équipement
    .help = Équipez-vous pour { $budget } au plus. Il n'y a pas de monnaie : vos objets serviront au troc.
free-skills = Compétences offertes
serves-alertness = initiative
serves-first_aid = stabiliser
serves-repair = réparer
serves-attack = attaque
serves-defence = défense
invented-skill = Une compétence de votre invention (avec l'accord du MJ)
starred = { $skill } ★
too-few-skills = Choisissez encore { $count ->
        [one] une compétence offerte
       *[other] { $count } compétences offertes
    }.
too-many-skills = Trop de compétences sans étoile, pour une limite de { $free } : retirez-en { $count }, ou achetez-les avec une étoile.
not-listed = { $name } ne figure pas ainsi dans les listes de la table : faites un autre choix, ou demandez l'accord du MJ.
marked-by-play = { $skill } : une croix ou un seuil d'échec sous { $fumble } ne s'attrapent qu'en jeu. Effacez-les.
own-base-score = { $skill } n'est pas acquise : laissez-la à son score de base, { $base }, et à ses seuils de départ.
start-between = { $name } : choisissez une valeur de { $low } à { $high }.
statistic-missing = Ajoutez la statistique { $name }.
gauge-too-low = Un personnage commence avec au moins { $start } { $gauge } : relevez ce maximum.
reserve-overspent = La réserve est dépassée de { $count } : baissez un score ou renoncez à un achat.
reserve-unspent = Il reste { $count } en réserve, et vous ne pouvez en garder que { $kept } : montez vos scores.
reserve-miscounted = Après ces achats, il reste { $count } en réserve : inscrivez ce nombre sur la fiche.
gear-overspent = Votre équipement dépasse de { $count } le budget de { $budget } : retirez un objet.
natural-weapon = { $name } est une arme naturelle : retirez-la, ou demandez l'accord du MJ.

## Ledger, stat blocks and extras

critical-of = { $skill } : réussite critique
fumble-of = { $skill } : échec critique
star-of = { $skill } : étoile
cross-of = { $skill } : croix
gear-total = Valeur de l'équipement
rated = { $name } { $score }
rated-fully = { $name } { $score } [{ $critical }/{ $fumble }]
skill-and-cost = { $skill } ({ $cost } PE)
body-line = { $pv } PV · { $pe } PE · { $ratings }
extra = Figurant
grade = Niveau
role = Rôle
grade-detail = score { $score } · { $pv } PV
extra-fighter = Combattant
extra-shooter = Tireur
extra-scout = Éclaireur
extra-trader = Marchand

## House rules

field-statistic_weight = Score de base gagné par point de la statistique liée
field-starting_reserve = Réserve de départ
field-kept_reserve = Réserve que l'on peut garder après la création
field-starting_skills = Compétences offertes à la création
field-starting_score_limit = Score maximal à la création
field-starting_pv = PV de départ
field-starting_pe = PE de départ
field-starting_statistic = Valeur de départ d'une statistique
field-lowest_statistic = Statistique minimale à la création
field-highest_statistic = Statistique maximale à la création
field-statistic_price = Prix d'un point de statistique
field-natural_protection_price = Prix d'un point de protection naturelle
field-natural_protection_limit = Protection naturelle maximale à la création
field-gear_budget = Budget d'équipement
field-broken_worth = Valeur d'un objet hors d'usage, en % de son prix
field-grades = Niveaux des figurants
field-base_shift = Écart au score de base
field-statistic = Statistique liée
listed-twice = « { $name } » figure deux fois : renommez ou retirez l'une des lignes.
no-grade = Gardez au moins un niveau de figurant.
statistic-bounds-crossed = La valeur de départ d'une statistique, { $start }, doit rester entre son minimum, { $low }, et son maximum, { $high }.
no-such-statistic = { $skill } est liée à « { $name } », qui n'est pas une statistique de la table ({ $known }).
