## A skill's three numbers

score-rises = { $who } gets better at { $skill }: { $before } → { $after }.
    .veiled = { $who } gets better at { $skill }.
score-falls = { $who } gets worse at { $skill }: { $before } → { $after }.
    .veiled = { $who } gets worse at { $skill }.
critical-rises = In { $skill }, { $who } now has a critical success up to { $after }, instead of { $before }.
    .veiled = In { $skill }, { $who } will have more critical successes.
fumble-rises = In { $skill }, { $who } now fumbles only from { $after }, instead of { $before }.
    .veiled = In { $skill }, { $who } will fumble less often.
fumble-falls = In { $skill }, { $who } now fumbles from { $after }, instead of { $before }.
    .veiled = In { $skill }, { $who } will fumble more often.
score-at-bound = { $who }, { $skill }: the score stops at { $bound }, against its threshold.
    .veiled = { $who }, { $skill }: the score stays within its bounds.
critical-at-bound = { $who }, { $skill }: the critical threshold stops at { $bound }.
    .veiled = { $who }, { $skill }: the threshold stays within its bounds.
fumble-at-bound = { $who }, { $skill }: the fumble threshold stops at { $bound }.
    .veiled = { $who }, { $skill }: the threshold stays within its bounds.

## Stars and crosses

skill-gained = { $who } finds a hidden talent: { $skill } goes on the sheet, at { $score }.
    .veiled = { $who } finds a hidden talent: { $skill }.
skill-crossed = { $who } gets a cross in { $skill }: it can now only be bought.
cross-teaches-nothing = { $who } has a cross in { $skill }: this critical teaches nothing.
skill-bought = { $who } buys { $skill }, at { $score }, with a star.
    .veiled = { $who } buys { $skill }, with a star.
cross-lifted = { $who } rubs out the cross in { $skill }, but keeps the same score.

## Mishaps

which-mishap = A critical failure for { $who }: what is the mishap?
victim = Who suffers it
cost-story = I will narrate it
    .detail = no number changes
cost-penalty = A penalty
    .detail = { $penalty } on the next check
cost-wound = A wound
    .detail = −{ $damage } PV
mishap-story = A mishap awaits { $who }: the GM will tell it.
mishap-penalty = Mishap: { $who } will have { $penalty } on their next check.
mishap-wound = Mishap: { $who } loses { $damage } PV.

## The reserve

action-award = Award reserve points
action-raise-score = Raise a score for free
action-buy-score = Raise a score
action-buy-threshold = Raise a threshold
action-buy-skill = Buy a skill
action-buy-gauge = Raise PV or PE
also-to = The same for
reserve-points = Reserve points
score-points = Raise the score by
threshold = Threshold
raise-critical = Critical success
raise-fumble = Critical failure
gauge = Maximum to raise
change = { $before } → { $after }
at-most = { $bound }, at its highest
price = { $price ->
        [one] { $price } point
       *[other] { $price } points
    }
cost = costs { $price }
in-reserve = { $reserve } in reserve
awarded = { $who } receives { $points ->
        [one] { $points } point
       *[other] { $points } points
    }: the reserve is now { $reserve }.
    .veiled = { $who } receives reserve points.
    .shared = { $who } receives { $points ->
        [one] { $points } reserve point
       *[other] { $points } reserve points
    }.
paid = { $who } spends { $price ->
        [one] { $price } point
       *[other] { $price } points
    }: the reserve is now { $reserve }.
    .veiled = { $who } draws on the reserve.
gauge-rises = { $who } goes from { $before } to { $after } maximum { $gauge }.
    .veiled = { $who } gains maximum { $gauge }.
too-dear = That takes { $price } from the reserve, and { $who } has { $reserve }.
already-owned = { $who } already owns { $skill }.
score-too-high = In { $skill }, { $who } cannot go past the fumble threshold, { $bound }. The points can raise a threshold instead.
critical-too-high = In { $skill }, { $who } cannot take the critical threshold past the score, { $bound }.
fumble-too-high = In { $skill }, { $who } cannot take the fumble threshold past { $bound }.
score-has-room = At this table, a threshold is bought only when the score is up against one. In { $skill }, { $who } is not there yet.
reserve-full = A reserve cannot hold more than { $most } points.
gauge-full = A sheet cannot have more than { $most } { $gauge }.
no-purchase-in-a-fight = This purchase must wait until the fight is over.
priced-label = { $label } (costs { $price }, of { $reserve } in reserve)
