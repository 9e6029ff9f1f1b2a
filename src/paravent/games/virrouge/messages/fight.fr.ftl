## The turn

first-round = Commencer le combat
roll-tie = Égalité d'initiative
placed-by-skill = { $who } : { $score } en discrétion ou repérage.
    .veiled = { $who } prend son rang.
placed-by-phy = { $who } : { $score } en PHY.
    .veiled = { $who } prend son rang.
tag-defenceless = sans défense
tag-winded = perd le prochain tour
tag-goes-first = en tête au prochain tour
tag-off-balance = { $penalty } à l'attaque

## Attacking

action-attack = Attaque
attack-someone = Attaquer { $who }
other-attack = Autre attaque
    .detail = cible, arme, zone
weapon = Arme
broken-weapons = Hors d'usage
zone = Zone
weapon-and-cost = { $cost } · { $weapon }
costs-pe = { $cost } PE
costs-too-much = entame les PV ({ $cost } PE)
roll-attack = Attaque
roll-damage = Dégâts
part-damage = Les dés de l'arme, sans le bonus.
aimed-at-torso = vise le torse
aimed-at-head = vise la tête
aimed-at-arms = vise un bras
aimed-at-legs = vise une jambe
off-balance = déséquilibre
attacks = { $who } attaque { $target } ({ $weapon }).

## Defending

attacked = { $who } vous attaque ({ $weapon }).
attacked-critically = { $who } vous porte un coup critique ({ $weapon }) : seul un critique l'arrête.
take-the-blow = Encaisser
    .detail = sans dépenser de PE
defence-insisted = { $skill }, en lançant quand même
roll-defence = Défense
cannot-defend = { $who } ne peut pas se défendre à ce tour.
stopped = { $who } évite le coup.

## Criticals

outmatched = La défense de { $who } ne suffit pas : seul un critique arrête un coup critique.
goes-through = Coup critique : { $who } ne garde que sa protection naturelle.
wide-open = { $who } se découvre, et ne garde que sa protection naturelle.
seizes-initiative = { $who } évite le coup, et agira en premier au prochain tour.
thrown-off = { $who } aura { $penalty } à sa prochaine attaque.
roll-fist = Coup mal porté
fist-hurt = { $who } se fait mal en frappant, et perd { $points } PV.
    .veiled = { $who } se fait mal en frappant.
who-is-hit = Échec critique pour { $who } : qui prend le coup ?
someone = { $who }
blow-strays = Le coup dévie sur { $who }.

## Breath

pe-spent = { $who } dépense { $points } PE.
    .veiled = { $who } dépense des PE.
pe-spent-half = { $who } dépense { $points } PE (coût réduit de moitié).
    .veiled = { $who } dépense moitié moins de PE.
pe-spent-double = { $who } dépense { $points } PE (coût doublé).
    .veiled = { $who } dépense le double de PE.
overdrawn = À bout de souffle, { $who } paie { $points } PV et perdra le prochain tour.
    .veiled = À bout de souffle, { $who } perdra le prochain tour.
turn-lost = À bout de souffle, { $who } perd ce tour : ni attaque ni défense.
action-full-rest = Se reposer
    .detail = +1d6 PE, sans défense
action-guarded-rest = Souffler en garde
    .detail = +1d4 PE
roll-rest = Repos
pe-regained = { $who } récupère { $points } PE.
    .veiled = { $who } reprend son souffle.
guard-down = { $who } baisse sa garde jusqu'à la fin du tour.
has-defended = { $who } a déjà tenté une défense à ce tour, et ne peut plus que souffler en garde.
