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
