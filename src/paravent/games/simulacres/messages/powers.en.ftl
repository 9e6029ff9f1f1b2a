## Powers

declares-power = { $who } gets ready: { $name }.
how-hard-to-resist-power = { $attempt }: how do you resist?
points-of = { $points } { $pool }
column-total = MR { $margin } + dice = { $total }, read in { $columns }.
    .veiled = The MR is added to the dice.
roll-healing = Healing
not-columns = “{ $given }” cannot be read in the damage table. Write a column from A to K, like [D], [A-3] or [F]PV et [B]PS.

## Magic

field-magic = Magic
value-none = None
value-magic-full = Full
value-simple = Simple
field-schools = Schools of magic
field-school = School
field-spells = Spells
field-concentration = Concentration time
field-concentration_unit = That time is in
value-passes = Exchanges
value-minutes = Minutes
value-hours = Hours
field-metres = Range in metres (0: by touch)
field-resistible = The target may resist this spell
field-void = Néant replaces its Domain (−1)
field-successes = Successes
field-on_trial = On trial
field-barred = Barred for good
so-many-passes = { $count ->
        [one] { $count } exchange
       *[other] { $count } exchanges
    }
so-many-minutes = { $count } min
so-many-hours = { $count } h
spell-range = { $metres ->
        [0] by touch
       *[other] at { $metres } m
    }
say-spell = A spell of level { $level } ({ $school }), { $range }, after { $time } of concentration.
say-resistible = The target may resist it.
say-void = Néant (−1) replaces its Domain.
spell-and-power = A spell and a power are both called “{ $name }”: rename one of them.
heading-time = Concentration
heading-range = Range
practice = { $level } · { $count ->
        [one] { $count } success
       *[other] { $count } successes
    }

## Casting

aid-words = Words (+1, takes longer)
aid-gestures = Gestures (+1, takes longer)
aid-ingredients = Components (+1, takes longer)
field-stronger = Power: +1d6 to the MR
field-farther = Power: twice the range
field-faster = Speed: half the time
field-finer = Precision: a likelier critical
field-ep_share = Points paid in EP
simple-price = no test, { $in_ps } PS or { $level } { $pool }
pay-both = In both PS and EP
casting-aids = Words, gestures, components
spell-talent = The spell's talent
void = Néant
resist-spell = Resisting a spell
roll-casting = Spell
roll-simple-magic = The spell's margin
roll-stronger = The spell's power
part-simple-magic = Half of this die is the MR.
part-casting-energies = These dice add to the MR.
tag-concentrates = { $name } (exchanges: { $passes })
concentrates = { $who } is concentrating. Exchanges left: { $passes }.
spell-takes = Concentration takes { $time }.
spell-spoilt = { $who } loses concentration: { $name } fails.
spell-reaches = The spell reaches { $metres } m.
spell-margin = The spell of { $who } has an MR of { $margin }.
    .veiled = The spell of { $who } grows stronger.
spell-comes-cheap = The spell costs { $who } only 1 point.
spell-recoils = The spell turns on { $who }.
school-too-low = { $name } takes at least { $level } in the school of { $school }.
spell-unpaid = { $name } is still on trial: trying it takes { $points } adventure points in hand.

## Study

learn-spell = Learn a spell
raise-school = Rise in a school
which-spell = Spell
with-a-teacher = With a teacher
other-schools = Beyond your schools
choose-schools = Schools of magic (1 point each)
choose-spells = Spells ({ $points } points each, plus Magic art at 0)
choose-spells-at = Spells at { $level } ({ $points } points each, plus Magic art at 0)
no-magic-here = This table plays without magic. The GM can turn it on in the house rules.
unlisted-magic = “{ $name }” is neither a spell nor a school of this table.
art-too-low = Learning a spell takes Magic art at +1, or at 0 with a teacher.
spell-studied = { $who } studies { $name }. The first success will cost { $points } adventure points.
spell-mastered = { $who } has now learnt { $name }, for { $points } adventure points.
    .veiled = { $who } has now learnt { $name }.
spell-improves = { $who } improves: { $name } rises to { $level }.
    .veiled = { $who } improves.
spell-barred = { $who } will never be able to cast { $name }.
