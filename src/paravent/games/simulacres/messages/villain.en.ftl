## The sheet

field-tendencies = Tendencies
field-strength = Score (4 to 10), if it has one
field-villainy = Arch-villain or henchman
field-part = Part
field-gang = Gang
field-survival = Survival
field-flaws = Flaws
field-traits = Exceptional traits
value-villain = Arch-villain
value-henchman = Henchman
value-organisation = Organisation
always = always
chances-in-six = { $survival } in 6
survival-of = Survival { $survival }

## Rolls

roll-tendency = Tendency roll
roll-survival = Survival roll
part-luck = A low roll succeeds.
tendency = Tendency under strain
tendency-modifier = Circumstances (with a minus, it gives way sooner)
tendency-holds = { $who } stays true to form: { $tendency }.
tendency-gives-way = For once, { $who } acts out of character: { $tendency }.
cheats-death = Against all odds, { $who } lives.
left-for-dead = { $who } lies senseless, and seems dead.
meets-death = This time, there is no way out for { $who }.
grow-survival = End of adventure: +1 Survival
survival-to = The point of Survival goes to
other-gangs = Other gangs
survival-grows = The Survival of { $who } rises to { $survival }.
    .veiled = The Survival of { $who } rises.
villain-decides = A henchman gets Survival only from the arch-villain.
no-villain = { $who } is neither an arch-villain nor a henchman.

## Generators

own-creature = Creature of your own
creature-notes = Habitat, rarity, venom…
other-weapon = A weapon other than the part's
other-armour = Armour other than the part's
henchmen = Henchmen (the fewer, the better)
elite-henchmen = Of whom strong NPCs, with a special talent
one-is-an-organisation = One of them is a sect or an organisation
numbered-tendencies = Give the tendencies a score
field-lone_henchman = Grade of a lone henchman
field-six_henchmen = Grade of henchmen when there are six
field-survivor_pv = PV of someone who cheats death
