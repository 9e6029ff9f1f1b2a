virrouge = Virrouge
    .pitch = A far planet, after the Event. One d100, and skills that change with every critical.
    .credit = Published on the jdr-virrouge site.

## The sheet

field-race = Race
field-metier = Occupation
field-phy = PHY
field-statistics = Other statistics
field-rating = Value
field-max_pv = Maximum PV
field-max_pe = Maximum PE
field-natural_protection = Natural protection
field-reserve = Reserve
field-skills = Skills
field-name = Name
field-score = Score
field-critical = Critical threshold
field-fumble = Fumble threshold
field-mark = Mark
field-items = Equipment
field-helps = Skill that it helps
field-bonus = Bonus
field-description = Portrait
field-pv_lost = PV lost
field-pe_spent = PE spent
field-setback = Penalty on the next check
value-owned = Owned
value-star = Bought (star)
value-cross = Crossed (cross)
value-unowned = Unowned (base score)
score-out-of-bounds = { $skill }: the score of { $score } must stay between its two thresholds, { $low } and { $high }
skill-twice = { $skill } is among the skills twice

## Health

pv = PV
pe = PE
state-unhurt = Unhurt
state-hurt = Lightly wounded
state-badly-hurt = Badly wounded
state-unconscious = Unconscious
state-dying = Dying
state-dead = Dead
next-check-penalty = { $penalty } on the next check

## Checks

roll-check = Check
part-d100 = Tens, then units. 00 and 0 make 100.
skill = Skill
change-skill = Change skill
other-skills = Unowned skills
score = Score
circumstances = Circumstances
roleplay = Roleplay
with-items = Use equipment
with-these-items = With { $items }
item-bonus = { $item } ({ $bonus })
insist = Roll even if success is automatic
signed = { $number }
score-owned = { $score }
score-star = ★ { $score }
score-cross = ✕ { $score }
score-unowned = base { $score }
favourite-owned = score { $score }
favourite-star = ★ score { $score }
favourite-helped = { $score } { $bonus }
favourite-unowned = base score { $score }
thresholds-crossed = The critical threshold (critical), { $critical }, cannot be above the fumble threshold (fumble), { $fumble }.

d100 = d100
against-score = against a score of
score-source = skill
base-score-source = base score
circumstances-source = circumstances
roleplay-source = roleplay
setback-source = mishap
remark-automatic = From { $score } up, no roll is needed
remark-no-margin = No roll, no margin
remark-flourish = An optional roll under { $under }: critical, but no score changes
remark-insisted = An optional roll, read like any other
remark-critical = Critical up to { $threshold }
remark-outmatched = Under the score, but it took a critical: { $threshold } or less
verdict-outmatched = Not enough
remark-fumble = Critical from { $threshold } up
remark-critical-wins = The critical wins over the score
remark-tie-fails = The roll had to be under the score
remark-tie-succeeds = At this table, matching the score is enough

## House rules

field-tie_succeeds = Rolling exactly the score succeeds
field-automatic_from = Automatic success from
field-base_score = Base score of a skill
field-new_cross_loss = Points lost by a skill as it gets its cross
field-ask_for_mishap = Ask the GM for the mishap of each critical failure
field-mishap_penalty = Penalty from a mishap
field-mishap_damage = PV lost in a mishap
field-thresholds_any_time = A threshold can be bought even if the score is not stuck
field-gauge_step = PV or PE gained for 30 reserve points
field-bare_hands = Weapon of the empty-handed
field-catalogue = Skills on offer
field-use = Use
value-never = Never
value-general = General
value-alertness = Stealth or spotting
value-first_aid = First aid
value-attack = Attack
value-defence = Defence
