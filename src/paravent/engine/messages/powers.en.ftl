## Conditions

rule-conditions = A condition weighs on its bearer's checks, or protects, hinders, hurts or heals them, until it runs out. Protection and immunity count against blows and powers, not against another condition. Given twice, a condition replaces itself and does not stack. Those counted in rounds or turns end with the fight.
    .title = Conditions
condition = Condition
unit-usual = its usual duration
timed-condition = { $name } ({ $left })
    .veiled = { $name }
condition-hurts = { $name }: { $who } loses { $points } ({ $gauge }).
    .veiled = { $name }: { $who } suffers.
condition-heals = { $name }: { $who } regains { $points } ({ $gauge }).
    .veiled = { $name }: { $who } regains strength.
condition-acts = { $times ->
    [one] “{ $name }” acts once on { $who }.
   *[other] “{ $name }” acts { $times } times on { $who }.
}
meanwhile = In the meantime
too-many-ticks = A condition of { $who } would act more than { $most } times. Let less time pass, or end it.
prevented = { $who } cannot act.
prevented-by = { $who } is held back by this condition: { $name }.
unharmed = The blow does nothing to { $who }.
immune-by = { $who } owes that to this condition: { $name }.
protected-by = { $name }: { $points } less damage for { $who }.
    .veiled = { $name }: { $who } takes less damage.
exposed-by = { $name }: { $points } more damage for { $who }.
    .veiled = { $name }: { $who } takes more damage.
roll-condition = Condition

## Powers

rule-powers = A power is paid for before its check, and in a fight costs as much as an attack. A target resists it with a success or, if it has a check of its own, by winning the opposition. Its damage is rolled once for all its targets. A triggered power fires at most once an action, and what a power imposes lasts at least one unit of time.
    .title = Powers
use-power = Power
power = Power
targets = Targets
power-price = { $points } { $gauge }
uses-left-fight = { $left ->
    [0] spent for this fight
   *[other] { $left } left in this fight
}
uses-left-day = { $left ->
    [0] spent for today
   *[other] { $left } left today
}
power-used = { $who } uses “{ $name }”.
power-used-on = { $who } uses “{ $name }” on { $targets }.
power-fires = “{ $name }” is set off for { $who }.
power-fires-on = { $who } sets off “{ $name }” on { $targets }.
power-costs = It costs { $who } { $points } ({ $gauge }).
    .veiled = It takes something out of { $who }.
power-fails = { $who } fails at “{ $name }”.
power-backfires = Backlash: { $who } loses { $points } ({ $gauge }).
    .veiled = { $who } takes the backlash.
power-reminder = Reminder, “{ $name }” of { $who }: { $text }
power-resisted = { $who } resists “{ $name }”.
power-unopposed = The sheet of { $who } cannot make the check that resists “{ $name }”. { $problem }
power-no-hold = “{ $name }” has no hold on { $who }.
power-hits = “{ $name }” reaches { $who }: { $damage }.
damage-points = { $points } damage
power-unplayable = This sheet cannot make the check of “{ $name }”. { $problem }
power-spent-fight = “{ $name }” cannot be used again in this fight.
power-spent-day = “{ $name }” cannot be used again today.
power-too-dear = { $who } cannot pay for “{ $name }”.
too-many-targets = { $most ->
    [one] “{ $name }” takes a single target.
   *[other] “{ $name }” takes at most { $most } targets.
}
no-targets = Choose whom “{ $name }” is aimed at.
roll-formula = Formula
roll-power-damage = Damage
roll-power-healing = Healing
roll-power-duration = Duration
roll-power-resisted = Damage avoided

## What is typed

unknown-unit = “{ $given }” is not a duration. Write a number or a formula, then rounds, turns, minutes, hours or days.
unknown-unit-near = “{ $given }” is not a duration. Did you mean “{ $guess }”?
modifier-has-dice = This number is not rolled. Write a number, or a sum such as @score/2.
too-many-attacks = It takes from 0 to { $most }.
always-gives-a-condition = A permanent power gives its owner a condition, and nothing else. Put the damage or the healing in that condition.

## The GM's say on a blow

confirm-blow = { $who } hits { $target }: { $damage }, before protection.
confirm-damage = { $target } is about to take { $damage }, before protection.
blow-apply = Apply
    .detail = by the rules
blow-none = No damage
blow-change = Change
    .detail = another number
blow-amount = Points lost, with no armour
blow-cancelled = The blow does nothing to { $who }.
blow-changed = The GM sets what { $who } takes.

## Fields

field-conditions = Conditions
field-powers = Powers
field-text = Description
field-checks = On all their checks
field-attacks = On their attacks
field-attacked = On attacks against them
field-protection = Protection
field-immune = Immune to blows
field-only = Only against
field-unless = Except against
field-extra_attacks = Extra attacks
field-prevents = Prevents
field-damage = Damage
field-healing = Healing
field-gauge = Gauge
field-every = Every
field-lasts = Duration
field-then = Then becomes
field-secret = Secret
field-trigger = When
field-check = Check
field-cost = Cost
field-uses = Uses
field-per = Per
field-targets = Targets
field-resist = Check to resist
field-resisted = Less damage if the target resists
field-tags = Tags
field-pierces = Ignores armour
field-drains = Gives its user what it takes
field-condition = Condition
field-ends = Ends
field-on_failure = On a failure
field-confirms_blows = Ask me before damage
value-acting = acting
value-defending = defending
value-moving = moving
value-action = As an action
value-hit = When their attack wounds
value-hurt = When they are hurt
value-down = When they fall
value-round = At the start of each round
value-always = Always
value-fight = fight
value-day = day
value-one = One target
value-self = Themself
value-foes = All their foes
value-allies = Their whole side
