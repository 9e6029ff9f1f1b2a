## Conditions and powers, said back as sentences

say-next = { $first } { $second }
say-glued = { $first }{ $second }
say-and = { $first } et { $second }
say-or = { $first } ou { $second }
say-nor = { $first } ni { $second }
say-plus = { $first } + { $second }
say-stop = { $clause }.
say-quoted = « { $words } »
say-bracketed = ({ $words })
say-gloss = { $name } : { $sentence }
say-number-margin = marge
say-number-score = score du pouvoir
say-number-damage = dégâts
say-measure = { $measure ->
    [margin] la marge
    [damage] les dégâts
    [score] le score du pouvoir
   *[other] le score en { $name }
}
say-check = un test
say-check-of = un test de { $terms }
say-remarked = { $check } ({ $remarks })
say-without = sans { $label }
say-tag-magique = magique
say-tag-feu = feu
say-tag-argent = argent
say-tag-lame = lame
say-tag-energie = énergie
say-tag-psychique = psychique
say-tag-odeur = odeur

## A condition

say-bearer = Son porteur { $burdens }.
    .glossed = son porteur { $burdens }.
say-mere-mark = Cet état ne change aucun nombre.
    .glossed = cet état ne change aucun nombre.
say-prevents = ne peut plus { $doings }
say-acting = agir
say-defending = se défendre
say-moving = se déplacer
say-checks = a { $amount } à tous ses tests
say-attacks = a { $amount } à ses attaques
say-extra-attacks = { $amount ->
    [one] porte { $amount } attaque de plus
   *[other] porte { $amount } attaques de plus
}
say-attacked = donne { $amount } aux attaques qui le visent
say-protection = ôte { $points } aux dégâts de chaque coup reçu
say-exposure = ajoute { $points } aux dégâts de chaque coup reçu
say-immune = est insensible aux coups
say-only = { $wards }, mais seulement face à ce qui est marqué { $tags }
say-unless = { $wards }, sauf face à ce qui est marqué { $tags }
say-lasts = Cela dure { $length }.
say-lasts-then = Cela dure { $length }, puis devient « { $name } ».
say-then = À son terme, cela devient « { $name } ».
say-secret = Aucun joueur ne le voit.

## A power

say-trigger-action = En une action
say-trigger-hit = Quand son attaque blesse
say-trigger-hurt = Quand il est blessé
say-trigger-down = Quand il tombe
say-trigger-round = Au début de chaque tour
say-trigger-always = En permanence
say-on-success = { $when }, s'il réussit { $check }
say-whom-target = la cible
say-whom-attacker = son agresseur
say-whom-self = il
say-whom-foes = chacun de ses adversaires
say-whom-allies = chaque membre de son camp
say-whom-several = chaque cible ({ $most } au plus)
say-outcome = { $when }, { $whom } { $effects }
say-reminder = { $when }, sa description est rappelée au MJ.
say-left-to-the-gm = { $when }, le MJ en décide l'effet.
say-drains-hit = { $when }, il regagne ce que perd la cible.
say-points = { $amount ->
    [one] { $amount } point
   *[other] { $amount } points
}
say-damage = subit { $points } de dégâts
    .as-many = subit autant de points de dégâts que { $name }
say-damage-as-written = perd { $amount }
say-damage-gauge = perd { $amount } { $gauge }
    .as-many = perd autant de { $gauge } que { $name }
say-pierces = { $damage } malgré toute armure
say-healing = guérit de { $points }
    .as-many = guérit d'autant de points que { $name }
say-healing-as-written = regagne { $amount }
say-healing-gauge = regagne { $amount } { $gauge }
    .as-many = regagne autant de { $gauge } que { $name }
say-ends = perd l'état « { $name } »
say-has = a l'état « { $name } »
say-gets = reçoit l'état « { $name } »
say-gets-for = reçoit l'état « { $name } » pendant { $length }
say-unless-resisted = { $outcome }, sauf { $resists }.
say-lessened = Mais { $resists }, les dégâts sont réduits de { $points }{ $rest ->
    [yes] , et le reste est sans effet
   *[no] {""}
}.
say-half = moitié
say-succeeds = { $subject ->
    [target] si elle réussit { $check }
   *[other] s'il réussit { $check }
}
say-wins = { $subject ->
    [target] si elle l'emporte par { $check }
   *[other] s'il l'emporte par { $check }
}
say-drains = Il regagne ce qu'il fait perdre.
say-tags = Ce pouvoir est marqué { $tags }.
say-on-failure = S'il échoue, il { $effects }.
say-cost = Coût : { $prices }.
say-uses-fight = { $count ->
    [one] Une fois par combat.
   *[other] { $count } fois par combat.
}
say-uses-day = { $count ->
    [one] Une fois par jour.
   *[other] { $count } fois par jour.
}

## Durations. A count may be a formula.

say-rounds = { $count ->
    [one] { $count } tour
   *[other] { $count } tours
}
    .every = { $count ->
        [one] chaque tour
       *[other] tous les { $count } tours
    }
    .as-many = autant de tours que { $name }
say-turns = { $count ->
    [one] un de ses tours
   *[other] { $count } de ses tours
}
    .every = { $count ->
        [one] à chacun de ses tours
       *[other] tous les { $count } de ses tours
    }
    .as-many = autant de ses tours que { $name }
say-seconds = { $count ->
    [one] { $count } seconde
   *[other] { $count } secondes
}
    .every = { $count ->
        [one] chaque seconde
       *[other] toutes les { $count } secondes
    }
    .as-many = autant de secondes que { $name }
say-minutes = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
}
    .every = { $count ->
        [one] chaque minute
       *[other] toutes les { $count } minutes
    }
    .as-many = autant de minutes que { $name }
say-hours = { $count ->
    [one] { $count } heure
   *[other] { $count } heures
}
    .every = { $count ->
        [one] chaque heure
       *[other] toutes les { $count } heures
    }
    .as-many = autant d'heures que { $name }
say-days = { $count ->
    [one] { $count } jour
   *[other] { $count } jours
}
    .every = { $count ->
        [one] chaque jour
       *[other] tous les { $count } jours
    }
    .as-many = autant de jours que { $name }
say-weeks = { $count ->
    [one] { $count } semaine
   *[other] { $count } semaines
}
    .every = { $count ->
        [one] chaque semaine
       *[other] toutes les { $count } semaines
    }
    .as-many = autant de semaines que { $name }
