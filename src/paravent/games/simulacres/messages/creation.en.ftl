## The sheet

field-metier_talents = Talents given by the trade, the one at +1 first
field-experience = Adventure points

## The steps

help-metier = Pick a trade, or invent your own. It gives four talents, which you may change.
metier-main = Its talent at +1
metier-others = Its talents at 0
metier-budget = Trade talents
step-scores = Components and Means
help-scores = Every test adds a Component (the first four rows), a Means (the other four) and a Domain.
domains-and-energies = Domains and Energies
help-domains = A Domain counts in every test. An Energy gives a bonus that costs breath.
choose-corps = Body: strength and agility
choose-instincts = Instincts: hunches and reflexes
choose-coeur = Heart: charm and empathy
choose-esprit = Mind: learning and logic
choose-perception = Perception: watching, aiming
choose-action = Action: doing, striking
choose-desir = Desire: willing, creating
choose-resistance = Resistance: enduring
choose-naturel = Natural: beasts and the wild
choose-humain = Human: people and towns
choose-materiel = Material: weapons and machines
choose-virtuel = Virtual: ideas and intuitions
choose-puissance = Energy: Power
choose-rapidite = Energy: Speed
choose-precision = Energy: Precision
help-adventure-points = Spend { $points } points on talents and hobbies. A talent that starts at X cannot be used until it is learnt.
raised-to = Talents to raise to { $level }
from-level = From { $level }: { $price }
given-by-metier = Already given by the trade
hobbies-at = Hobbies, at { $points } points each
own-hobbies = Other hobbies, separated by commas
own-talents = Invented talents, raised to 0
step-gear = Gear
help-gear = Take what suits the story: nothing has a price. The later its letter in the alphabet, the more a weapon hurts.
armour-on-torso = Armour, on the torso
in-one-line = Your portrait, in one line

## Problems

unspent = { $what }: { $count } still to spend.
overspent = { $what }: take { $count } off.
out-of-span = { $score }: choose between { $low } and { $high }.
wrong-gauges = A new character has { $points } PS and { $points } EP: correct them.
experience-too-soon = A new character has no adventure points saved: set them to 0.
unlisted-gear = “{ $name }” is not in the lists of weapons and armour: replace it, or ask the GM to add it.
no-metier = Choose a trade.
no-main-talent = Choose your trade's talent at +1: it is the first of those that it gives.
wrong-metier-count = The trade gives { $wanted } other talents, at 0: you have chosen { $count }.
metier-talent-not-zero = { $talent } comes with the trade: set it to 0.
listed-twice = { $name } is listed twice: remove one.
talent-too-high = { $talent }: bring it down to 0. Only the trade's first talent starts higher.
invented-talent = “{ $talent }” is not in the list of talents: the GM must agree to it.

## Advancement

progress = Advancement
award = Award adventure points
adventure-won = Adventure won
adventure-survived = Merely survived
also-to = The same for
learn = Train a talent
improve = Raise a score
hobby = Take up a hobby
hobby-at = Hobby, for { $points } points
which-score = Score
new-level = New level
ps-and-ep = PS and EP
to-spend = { $what } (you have { price })
price = { $points ->
        [one] { $points } pt
       *[other] { $points } pts
    }
to-level = { $now } → { $level } · { $price }
level-and-price = { $level } · from { price }
highest = at its highest
points-held = You have { price }
out-of-reach = Out of reach for now
talent-at = { $talent } at { $level }
raise-of = one more point of { $what }
earns = { $who } earns { $points } adventure { $points ->
        [one] point
       *[other] points
    }.
    .veiled = { $who } earns adventure points.
buys = { $who } gains { $gain } (cost: { $price }).
    .veiled = { $who } gains { $gain }.
too-dear = It takes { $price } adventure points, and { $who } has { $left }.
    .veiled = { $who } has too few adventure points.
at-its-highest = { $what } can rise no further.
has-hobby = “{ $hobby }” is already one of your hobbies.
not-in-a-fight = That must wait until the fight is over.
earns-nothing = { $who } has no full sheet, and so no adventure points.

## Gear

take-weapon = Take a weapon
wear = Put armour on
drop-gear = Give or drop
covers = It covers
covers-nothing = Choose at least one part of the body to cover.
takes-weapon = { $who } takes a weapon: { $name }.
puts-on = { $who } puts armour on: { $name }.
drops-gear = { $who } drops: { $name }.
gives-gear = { $who } gives { $to }: { $name }.

## House rules

field-forced_level = Level of an X talent that the GM allows
field-absent_rating = A creature's absent value, if the GM allows the test
field-reserve_minutes = Rest for a point of Reserve (min)
field-towards_reserve = Rest towards the next point of Reserve (s)
field-domain_points = Points of Domains and Energies at creation
field-highest_domain = Highest Domain or Energy at creation
field-metiers = Suggested trades
field-second = First talent at 0
field-third = Second talent at 0
field-fourth = Third talent at 0
field-weapon = Weapon
row-twice = { $table }: “{ $name }” is listed twice. Rename or remove one.
needs-a-metier = Keep at least one trade in the list.
too-many-domain-points = With this limit, Domains and Energies can take only { $most } points.
price-of-level = to { $level }: { $price }
