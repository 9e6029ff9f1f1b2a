## Hazards that last

goes-on = And it goes on for
unit-rounds = Rounds
is-fire = It is fire
value-round = At the start of each Round
say-trigger-round = At the start of each Round
say-rounds = { $count ->
        [one] { $count } Round
       *[other] { $count } Rounds
    }
    .every = { $count ->
        [one] every Round
       *[other] every { $count } Rounds
    }
    .as-many = as many Rounds as { $name }
suffers-danger = suffers { $danger ->
        [poison] a poison
        [fire] a fire
       *[elements] the elements,
    } rated { $rating }
say-field-target = SD { $value }
say-field-confrontation = as a confrontation
bad-rating = In "{ $given }", the rating is a number of dice, { $most } at most: write "poison 3", for instance.

## Rules

rule-lasting-hazards = After its first roll, a poison may strike again each minute, and the elements each Round, by the same rule. A condition or a power writes them "poison 3", "fire 4" or "elements 4". With no rating, poison has 3 and the elements 4.
    .title = Hazards that last
rule-starting-powers = The excerpt does not say what Rifts do: their effects, the conditions and the Feral Doppelganger's powers are invented, and the GM may rewrite them all.
    .title = Starting powers
rule-powers-in-play = A condition's modifiers are points on the total. A power costs an action, ends a guard and gains from an opening. Its damage may be soaked, unless it pierces. Whoever cannot defend keeps passive Defence and the soak, but cannot guard, parry or dodge a power. Whoever cannot move cannot break a fall. An extra attack is made with the main weapon, and missing it does not break a flurry.
    .title = Conditions and powers in a fight

## The starting set

term-sonne = Stunned
term-a-terre = Prone
term-agrippe = Grabbed
term-paralyse = Paralysed
term-terrifie = Terrified
term-empoisonne = Poisoned
term-en-feu = On fire
term-dans-la-tourmente = In the storm
term-forme-de-predateur = Predator's shape
term-insensible = Numb
term-efface = Faded
term-subjugue = Enthralled
term-insaisissable = Elusive
term-chair-mouvante = Shifting flesh
term-hurlement = Howl
term-about-attributs-de-predation = Fangs, claws and a hunter's senses: nobody can take you for human now.
term-about-controle-de-la-douleur = Your body stops listening to its wounds.
term-about-effacement = Eyes slide off you, and witnesses forget your face.
term-about-musc = Your scent clouds whoever breathes it, and leaves them at a loss.
term-about-poltergeist = Whatever lies around you takes off and crashes on your target.
term-about-teleportation-aleatoire = You reappear where the GM decides, within ten metres for each point of score.
term-about-chair-mouvante = Its wounds close as you watch.
term-about-hurlement = A cry with nothing human left in it.
danger-goes-on = It is not over for { $who }: the danger keeps working.
