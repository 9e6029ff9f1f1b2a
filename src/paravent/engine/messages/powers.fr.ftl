## Conditions

rule-conditions = Un état pèse sur les tests de son porteur, le protège, l'entrave, le blesse ou le soigne, jusqu'à son terme. La protection et l'immunité valent contre les coups et les pouvoirs, pas contre un autre état. Reçu deux fois, un état se remplace sans se cumuler. Ceux qui se comptent en tours finissent avec le combat.
    .title = Les états
condition = État
unit-usual = sa durée habituelle
timed-condition = { $name } ({ $left })
    .veiled = { $name }
condition-hurts = { $name } : { $who } perd { $points } ({ $gauge }).
    .veiled = { $name } : { $who } en pâtit.
condition-heals = { $name } : { $who } regagne { $points } ({ $gauge }).
    .veiled = { $name } : { $who } reprend des forces.
condition-acts = « { $name } » agit { $times } fois sur { $who }.
meanwhile = Entre-temps
too-many-ticks = Un état de { $who } agirait plus de { $most } fois. Laissez passer moins de temps, ou mettez-y fin.
prevented = { $who } ne peut pas agir.
prevented-by = { $who } en est empêché par cet état : { $name }.
unharmed = Le coup ne fait rien à { $who }.
immune-by = { $who } le doit à cet état : { $name }.
protected-by = { $name } : { $points } de dégâts en moins pour { $who }.
    .veiled = { $name } : { $who } subit moins de dégâts.
exposed-by = { $name } : { $points } de dégâts en plus pour { $who }.
    .veiled = { $name } : { $who } subit plus de dégâts.
roll-condition = État

## Powers

rule-powers = Un pouvoir se paie avant son test, et coûte en combat autant qu'une attaque. Une cible y résiste par une réussite ou, s'il a son propre test, en gagnant l'opposition. Ses dégâts sont lancés une fois pour toutes ses cibles. Un pouvoir déclenché agit une fois par action au plus, et ce qu'il impose dure au moins une unité de temps.
    .title = Les pouvoirs
use-power = Pouvoir
power = Pouvoir
targets = Cibles
power-price = { $points } { $gauge }
uses-left-fight = { $left ->
    [0] épuisé pour ce combat
   *[other] encore { $left } fois ce combat
}
uses-left-day = { $left ->
    [0] épuisé pour aujourd'hui
   *[other] encore { $left } fois aujourd'hui
}
power-used = { $who } utilise « { $name } ».
power-used-on = { $who } utilise « { $name } » sur { $targets }.
power-fires = « { $name } » se déclenche pour { $who }.
power-fires-on = « { $name } » de { $who } se déclenche sur { $targets }.
power-costs = { $who } y dépense { $points } ({ $gauge }).
    .veiled = { $who } y puise dans ses forces.
power-fails = « { $name } » de { $who } échoue.
power-backfires = Contrecoup : { $who } perd { $points } ({ $gauge }).
    .veiled = { $who } en subit le contrecoup.
power-reminder = Rappel, « { $name } » de { $who } : { $text }
power-resisted = { $who } résiste à « { $name } ».
power-unopposed = La fiche de { $who } ne permet pas le test qui résiste à « { $name } ». { $problem }
power-no-hold = « { $name } » n'a pas de prise sur { $who }.
power-hits = « { $name } » atteint { $who } : { $damage }.
damage-points = { $points } de dégâts
power-unplayable = Cette fiche ne permet pas le test de « { $name } ». { $problem }
power-spent-fight = « { $name } » ne peut plus servir dans ce combat.
power-spent-day = « { $name } » ne peut plus servir aujourd'hui.
power-too-dear = { $who } n'a pas de quoi payer « { $name } ».
too-many-targets = { $most ->
    [one] « { $name } » vise une seule cible.
   *[other] « { $name } » vise { $most } cibles au plus.
}
no-targets = Choisissez qui vise « { $name } ».
roll-formula = Formule
roll-power-damage = Dégâts
roll-power-healing = Soins
roll-power-duration = Durée
roll-power-resisted = Dégâts évités

## What is typed

unknown-unit = « { $given } » n'est pas une durée. Écrivez un nombre ou une formule, puis rounds, tours, minutes, heures ou jours.
unknown-unit-near = « { $given } » n'est pas une durée. Vouliez-vous dire « { $guess } » ?
modifier-has-dice = Ce nombre ne se lance pas aux dés. Écrivez un nombre, ou un calcul comme @score/2.
too-many-attacks = Il en faut de 0 à { $most }.
always-gives-a-condition = Un pouvoir permanent donne un état à son porteur, rien de plus. Mettez les dégâts ou les soins dans cet état.

## The GM's say on a blow

confirm-blow = { $who } touche { $target } : { $damage }, avant protection.
confirm-damage = { $target } va subir { $damage }, avant protection.
blow-apply = Appliquer
    .detail = selon les règles
blow-none = Aucun dégât
blow-change = Changer
    .detail = un autre nombre
blow-amount = Points perdus, sans armure
blow-cancelled = Le coup ne fait rien à { $who }.
blow-changed = Le MJ fixe ce que subit { $who }.

## Fields

field-conditions = États
field-powers = Pouvoirs
field-text = Description
field-checks = Sur tous ses tests
field-attacks = Sur ses attaques
field-attacked = Sur les attaques qui le visent
field-protection = Protection
field-immune = Insensible aux coups
field-only = Seulement contre
field-unless = Sauf contre
field-extra_attacks = Attaques en plus
field-prevents = Empêche de
field-damage = Dégâts
field-healing = Soins
field-gauge = Jauge
field-every = À chaque
field-lasts = Durée
field-then = Puis devient
field-secret = Secret
field-trigger = Quand
field-check = Test
field-cost = Coût
field-uses = Utilisations
field-per = Par
field-targets = Cibles
field-resist = Test pour résister
field-resisted = Dégâts en moins si la cible résiste
field-tags = Étiquettes
field-pierces = Ignore l'armure
field-drains = Rend à son auteur ce qu'il prend
field-condition = État
field-ends = Met fin à
field-on_failure = En cas d'échec
field-confirms_blows = Me demander avant les dégâts
value-acting = agir
value-defending = se défendre
value-moving = se déplacer
value-action = Comme une action
value-hit = Quand son attaque blesse
value-hurt = Quand il est blessé
value-down = Quand il tombe
value-round = Au début de chaque tour
value-always = En permanence
value-fight = combat
value-day = jour
value-one = Une cible
value-self = Lui-même
value-foes = Tous ses adversaires
value-allies = Tout son camp
