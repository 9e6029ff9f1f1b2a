## A skill's three numbers

score-rises = { $who } progresse en { $skill } : { $before } → { $after }.
    .veiled = { $who } progresse en { $skill }.
score-falls = { $who } régresse en { $skill } : { $before } → { $after }.
    .veiled = { $who } régresse en { $skill }.
critical-rises = En { $skill }, { $who } fera désormais une réussite critique jusqu'à { $after }, au lieu de { $before }.
    .veiled = En { $skill }, { $who } fera plus de réussites critiques.
fumble-rises = En { $skill }, { $who } ne fera plus d'échec critique qu'à partir de { $after }, au lieu de { $before }.
    .veiled = En { $skill }, { $who } fera moins d'échecs critiques.
fumble-falls = En { $skill }, { $who } fera désormais un échec critique dès { $after }, au lieu de { $before }.
    .veiled = En { $skill }, { $who } fera plus d'échecs critiques.
score-at-bound = { $who }, { $skill } : le score s'arrête à { $bound }, contre son seuil.
    .veiled = { $who }, { $skill } : le score reste dans ses limites.
critical-at-bound = { $who }, { $skill } : le seuil de réussite critique s'arrête à { $bound }.
    .veiled = { $who }, { $skill } : le seuil reste dans ses limites.
fumble-at-bound = { $who }, { $skill } : le seuil d'échec critique s'arrête à { $bound }.
    .veiled = { $who }, { $skill } : le seuil reste dans ses limites.

## Stars and crosses

skill-gained = { $who } se découvre un talent : { $skill } entre sur sa fiche, à { $score }.
    .veiled = { $who } se découvre un talent : { $skill }.
skill-crossed = { $who } reçoit une croix en { $skill } : il faudra l'acheter pour l'acquérir.
cross-teaches-nothing = { $who } a une croix en { $skill } : ce critique ne lui apprend rien.
skill-bought = { $who } achète { $skill }, à { $score }, avec une étoile.
    .veiled = { $who } achète { $skill }, avec une étoile.
cross-lifted = { $who } efface sa croix en { $skill }, mais garde le même score.

## Mishaps

which-mishap = Échec critique pour { $who } : quelle mésaventure ?
victim = Qui la subit
cost-story = Je la raconte
    .detail = sans effet chiffré
cost-penalty = Un malus
    .detail = { $penalty } au prochain test
cost-wound = Une blessure
    .detail = −{ $damage } PV
mishap-story = Une mésaventure attend { $who } : au MJ de la raconter.
mishap-penalty = Mésaventure : { $who } aura { $penalty } à son prochain test.
mishap-wound = Mésaventure : { $who } perd { $damage } PV.

## The reserve

action-award = Donner des points de réserve
action-raise-score = Offrir une hausse de score
action-buy-score = Augmenter un score
action-buy-threshold = Relever un seuil
action-buy-skill = Acheter une compétence
action-buy-gauge = Augmenter PV ou PE
also-to = Autant pour
reserve-points = Points de réserve
score-points = Hausse du score
threshold = Seuil
raise-critical = Réussite critique
raise-fumble = Échec critique
gauge = Maximum à augmenter
change = { $before } → { $after }
at-most = { $bound }, au maximum
price = { $price ->
        [one] { $price } point
       *[other] { $price } points
    }
cost = coûte { $price }
in-reserve = { $reserve } en réserve
awarded = { $who } reçoit { $points ->
        [one] { $points } point
       *[other] { $points } points
    } : sa réserve passe à { $reserve }.
    .veiled = { $who } reçoit des points de réserve.
    .shared = { $who } reçoit { $points ->
        [one] { $points } point
       *[other] { $points } points
    } de réserve.
paid = { $who } dépense { $price ->
        [one] { $price } point
       *[other] { $price } points
    } : sa réserve passe à { $reserve }.
    .veiled = { $who } puise dans sa réserve.
gauge-rises = { $who } passe de { $before } à { $after } { $gauge } au maximum.
    .veiled = { $who } augmente son maximum de { $gauge }.
too-dear = Il faudrait { $price } en réserve, et { $who } en a { $reserve }.
already-owned = { $who } possède déjà { $skill }.
score-too-high = En { $skill }, { $who } ne peut pas dépasser { $bound }, son seuil d'échec critique. Ses points peuvent servir à relever un seuil.
critical-too-high = En { $skill }, { $who } ne peut pas porter son seuil de réussite critique au-delà de son score, { $bound }.
fumble-too-high = En { $skill }, { $who } ne peut pas porter son seuil d'échec critique au-delà de { $bound }.
score-has-room = À cette table, un seuil ne s'achète que si le score bute contre l'un des deux. En { $skill }, { $who } n'en est pas là.
reserve-full = Une réserve ne peut pas dépasser { $most } points.
gauge-full = Une fiche ne peut pas compter plus de { $most } { $gauge }.
no-purchase-in-a-fight = Cet achat attendra la fin du combat.
priced-label = { $label } (coûte { $price }, sur { $reserve } en réserve)
