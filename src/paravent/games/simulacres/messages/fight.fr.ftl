## The passe d'armes

round-name = Passe d'armes { $number }
first-round = Engager le combat
next-round = Résoudre la passe
attack = Attaquer
attack-target = Attaquer { $who }
attack-otherwise = Attaquer
    .detail = Cible, arme, Énergies
defend = Se défendre
    .detail = Sans attaquer
defend-hard = Se défendre à fond
    .detail = Avec des Énergies
weapon = Arme
faces-one = Ne faire face qu'à ma cible
aim-at = Viser une zone (−3 ou −4)
declares-attack = { $who } va attaquer { $target } ({ $weapon }).
declares-target = { $who } va attaquer { $target }.
declares-defence = { $who } va seulement se défendre.
passe-is-lost = { $who } ne peut plus que se défendre pendant cette passe.
no-arm-left = { $who } n'a plus de bras valide pour tenir une arme.
tag-attacks = Attaque { $who }
tag-defends = Se défend
tag-busy = Ne peut que se défendre
tag-lurks = À l'affût
tag-held = Sous l'eau
tag-dying = Passes de sursis : { $passes }
roll-melee = Attaque
roll-shot = Tir
roll-parry = Défense
outnumbered = Plusieurs adversaires
outnumbering = Avantage du nombre
hard-to-hit = Cible difficile à toucher
aimed-zone = Zone visée
overwhelmed = { $who } a trop d'adversaires pour les parer tous.
misses = { $who } manque { $target }.
parried = { $target } tient { $who } en échec.
hits = { $who } touche { $target }.

## Damage

roll-zone = Zone touchée
roll-damage = Dégâts
roll-pain = Surmonter la douleur
part-zone = Ce dé désigne la zone touchée.
part-leg = Quelle jambe ? Pair : la gauche.
part-damage = Ce sont les dégâts, sans la marge.
columns = aucun dégât
columns-pv = { $pv } PV
columns-ps = { $ps } PS
columns-pv-ps = { $pv } PV, { $ps } PS
damage-total = MR { $margin } + dés = { $total }, à lire en { $columns }.
    .veiled = La MR s'ajoute aux dés de dégâts.
armour-off-total = L'armure de { $who } retire { $points } au total.
    .veiled = L'armure de { $who } amortit le coup.
armour-off-points = L'armure de { $who } retire { $points } aux points perdus.
    .veiled = L'armure de { $who } amortit le coup.
unharmed = { $who } ne perd rien.
loses = { $who } perd { $points } { $pool }.
    .veiled = { $who } s'affaiblit.
loses-in-zone = { $who } perd { $points } PV ({ $zone }).
malaise-grows = Malaise : { $penalty } à tous les tests de { $who }.
    .veiled = Le malaise gagne { $who }.
zone-unusable = { $zone } de { $who } : hors d'usage.
all-ps-lost = Le choc coupe le souffle à { $who }.
loses-next-passe = La douleur fait perdre une passe à { $who }.
now-in-condition = { $who } : { $condition }.
dies-untreated = Faute de soins, { $who } succombe.
condition-stabilised = Hors de combat, état stable

## Drowning

hold-on = Entraîner { $prey } sous l'eau ?
hold = Garder la prise
    .detail = La proie risque 1 PS par passe
let-go = Lâcher prise
grip = Prise
roll-break-free = Se dégager
roll-breath = Résister à l'asphyxie
holds = { $who } entraîne { $prey } sous l'eau.
breaks-free = { $who } se dégage.
holds-breath = { $who } reste sous l'eau, mais tient bon.
chokes = { $who } boit la tasse.
lets-go = { $who } lâche prise.
holds-nobody = { $who } ne tient personne.

## Care

hurt = Blesser
heal = Soigner
amount = Points
gauge = Jauge
zone = Zone, pour des PV
patient = Qui soigner
other-patients = Autres personnages
rescue = Secourir { $who }
roll-first-aid = Soins
pv-to-treat = PV perdus
no-aid-to-oneself = Les premiers soins se donnent à quelqu'un d'autre.
aid-is-no-use = Les premiers soins ne peuvent rien pour { $who } : il faut une blessure de moins d'une heure, que personne n'a tenté de soigner.
aid-works = { $who } soigne { $patient }.
aid-fails = { $who } ne parvient pas à soigner { $patient }.
stabilised = Les jours de { $who } ne sont plus en danger.
regains = { $who } récupère { $points } { $pool }.
    .veiled = { $who } reprend des forces.
helps-once-a-passe = { $who } a déjà donné des soins pendant cette passe.
a-passe-goes-by = Ces soins ont pris le temps d'une passe.
still-dying = { $who } agonise toujours : le temps n'y fera rien, il faut des premiers soins.
needs-more-time = { $who } ne regagne pas encore de { $pool } : un point revient en { $pace }.
needs-rest = Sans repos, { $who } ne regagne pas de { $pool } : un point revient en { $pace }.
nothing-to-heal = Il n'y a rien à soigner là chez { $who }.

## Fields

not-in-table = hors liste
field-weapons = Armes
field-armours = Armures
field-fists = Arme de qui se bat à mains nues
field-worn = Armure portée
field-arms = Bras
field-legs = Jambes
field-style = Usage
value-unarmed = À mains nues
value-melee = Au contact
value-ranged = À distance
field-pv_shift = Ajout au total, pour les PV
field-ps_shift = Ajout au total, pour les PS
field-drowns = Noie ses proies
field-martial = Se battre fait partie de son métier
field-tended = Premiers soins déjà tentés
field-stabilised = Agonie enrayée
field-dead = A succombé à son agonie
field-wound_age = Âge de la dernière blessure (s)
field-dying_for = Durée de l'agonie (s)
field-towards_pv = Temps acquis pour le prochain PV (s)
field-towards_ps = Repos acquis pour le prochain PS (s)
field-towards_ep = Repos acquis pour le prochain EP (s)
field-armour_reduces = La protection se retire
value-total = Du total MR + 2d6
value-points = Des PV et PS perdus
field-passe_seconds = Durée d'une passe d'armes (s)
outright-formula = Ou une formule, comme [D] ou 1d3
range-across = Distance, d'après les lieux : { $range }.
