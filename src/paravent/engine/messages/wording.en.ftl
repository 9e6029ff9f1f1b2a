## Conditions and powers, said back as sentences

say-next = { $first } { $second }
say-glued = { $first }{ $second }
say-and = { $first } and { $second }
say-or = { $first } or { $second }
say-nor = { $first } or { $second }
say-plus = { $first } + { $second }
say-stop = { $clause }.
say-quoted = “{ $words }”
say-bracketed = ({ $words })
say-gloss = { $name }: { $sentence }
say-number-margin = margin
say-number-score = power's score
say-number-damage = damage
say-measure = { $measure ->
    [margin] the margin
    [damage] the damage
    [score] the power's score
   *[other] the score in { $name }
}
say-check = a check
say-check-of = a check of { $terms }
say-remarked = { $check } ({ $remarks })
say-without = without { $label }
say-tag-magique = magic
say-tag-feu = fire
say-tag-argent = silver
say-tag-lame = blade
say-tag-energie = energy
say-tag-psychique = psychic
say-tag-odeur = scent

## A condition

say-bearer = Its bearer { $burdens }.
    .glossed = its bearer { $burdens }.
say-mere-mark = This condition changes no number.
    .glossed = this condition changes no number.
say-prevents = cannot { $doings }
say-acting = act
say-defending = defend
say-moving = move
say-checks = has { $amount } on all checks
say-attacks = has { $amount } on attacks
say-extra-attacks = { $amount ->
    [one] makes { $amount } more attack
   *[other] makes { $amount } more attacks
}
say-attacked = gives { $amount } to attacks against them
say-protection = takes { $points } less from each blow
say-exposure = takes { $points } more from each blow
say-immune = is immune to blows
say-only = { $wards }, but only against what is tagged { $tags }
say-unless = { $wards }, except against what is tagged { $tags }
say-lasts = It lasts { $length }.
say-lasts-then = It lasts { $length }, then becomes “{ $name }”.
say-then = When it runs out, it becomes “{ $name }”.
say-secret = No player sees it.

## A power

say-trigger-action = As an action
say-trigger-hit = When the user's attack wounds
say-trigger-hurt = When the user is hurt
say-trigger-down = When the user falls
say-trigger-round = At the start of each round
say-trigger-always = At all times
say-on-success = { $when }, after passing { $check }
say-whom-target = the target
say-whom-attacker = the attacker
say-whom-self = the user
say-whom-foes = each foe
say-whom-allies = everyone on the user's side
say-whom-several = each of up to { $most } targets
say-outcome = { $when }, { $whom } { $effects }
say-reminder = { $when }, the GM is reminded of its description.
say-left-to-the-gm = { $when }, the GM decides what it does.
say-drains-hit = { $when }, the user regains what the target loses.
say-points = { $amount ->
    [one] { $amount } point
   *[other] { $amount } points
}
say-damage = takes { $points } of damage
    .as-many = takes as much damage as { $name }
say-damage-as-written = loses { $amount }
say-damage-gauge = loses { $amount } { $gauge }
    .as-many = loses as many { $gauge } as { $name }
say-pierces = { $damage } whatever their armour
say-healing = heals { $points }
    .as-many = heals as many points as { $name }
say-healing-as-written = regains { $amount }
say-healing-gauge = regains { $amount } { $gauge }
    .as-many = regains as many { $gauge } as { $name }
say-ends = is rid of “{ $name }”
say-has = has the condition “{ $name }”
say-gets = gets the condition “{ $name }”
say-gets-for = gets the condition “{ $name }” for { $length }
say-unless-resisted = { $outcome }, unless they { $resists }.
say-lessened = If they { $resists }, the damage is reduced by { $points }{ $rest ->
    [yes] , and the rest has no effect
   *[no] {""}
}.
say-half = half
say-succeeds = { $subject ->
   *[other] pass { $check }
}
say-wins = { $subject ->
   *[other] beat it with { $check }
}
say-drains = The user regains what is lost.
say-tags = It is tagged { $tags }.
say-on-failure = On a failure, the user { $effects }.
say-cost = It costs { $prices }.
say-uses-fight = { $count ->
    [one] Once a fight.
   *[other] { $count } times a fight.
}
say-uses-day = { $count ->
    [one] Once a day.
   *[other] { $count } times a day.
}

## Durations. A count may be a formula.

say-rounds = { $count ->
    [one] { $count } round
   *[other] { $count } rounds
}
    .every = { $count ->
        [one] every round
       *[other] every { $count } rounds
    }
    .as-many = as many rounds as { $name }
say-turns = { $count ->
    [one] one of their turns
   *[other] { $count } of their turns
}
    .every = { $count ->
        [one] on each of their turns
       *[other] every { $count } of their turns
    }
    .as-many = as many of their turns as { $name }
say-seconds = { $count ->
    [one] { $count } second
   *[other] { $count } seconds
}
    .every = { $count ->
        [one] every second
       *[other] every { $count } seconds
    }
    .as-many = as many seconds as { $name }
say-minutes = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
}
    .every = { $count ->
        [one] every minute
       *[other] every { $count } minutes
    }
    .as-many = as many minutes as { $name }
say-hours = { $count ->
    [one] { $count } hour
   *[other] { $count } hours
}
    .every = { $count ->
        [one] every hour
       *[other] every { $count } hours
    }
    .as-many = as many hours as { $name }
say-days = { $count ->
    [one] { $count } day
   *[other] { $count } days
}
    .every = { $count ->
        [one] every day
       *[other] every { $count } days
    }
    .as-many = as many days as { $name }
say-weeks = { $count ->
    [one] { $count } week
   *[other] { $count } weeks
}
    .every = { $count ->
        [one] every week
       *[other] every { $count } weeks
    }
    .as-many = as many weeks as { $name }
