## Hazards that last

goes-on = Et cela continue pendant
unit-rounds = Rounds
is-fire = C'est du feu
value-round = Au début de chaque Round
say-trigger-round = Au début de chaque Round
say-rounds = { $count ->
        [one] { $count } Round
       *[other] { $count } Rounds
    }
    .every = { $count ->
        [one] chaque Round
       *[other] tous les { $count } Rounds
    }
    .as-many = autant de Rounds que { $name }
suffers-danger = subit { $danger ->
        [poison] un poison
        [fire] un feu
       *[elements] les éléments,
    } de note { $rating }
say-field-target = SD { $value }
say-field-confrontation = en confrontation
bad-rating = Dans « { $given } », la note est un nombre de dés, { $most } au plus : écrivez par exemple « poison 3 ».

## Rules

rule-lasting-hazards = Après son premier jet, un poison peut frapper de nouveau chaque minute, et les éléments chaque Round, selon la même règle. Un état ou un pouvoir les écrit « poison 3 », « feu 4 » ou « éléments 4 ». Faute de note, le poison vaut 3 et les éléments 4.
    .title = Dangers qui durent
rule-starting-powers = L'extrait ne dit pas ce que font les Déchirures : leurs effets, les états et les pouvoirs du Doppelganger sauvage sont inventés, et le MJ peut tous les réécrire.
    .title = Pouvoirs de départ
rule-powers-in-play = Les modificateurs d'un état sont des points sur le total. Un pouvoir coûte une action, met fin à la garde et profite d'une occasion. Ses dégâts s'encaissent, sauf s'il perce. Qui ne peut se défendre garde sa Défense passive et l'Encaissement, mais ne peut ni tenir sa garde, ni parer, ni esquiver un pouvoir. Qui ne peut bouger ne peut amortir une chute. Une attaque de plus se fait avec l'arme principale, et la manquer ne rompt pas un enchaînement.
    .title = États et pouvoirs en combat
danger-goes-on = { $who } n'en a pas fini : le danger continue d'agir.
