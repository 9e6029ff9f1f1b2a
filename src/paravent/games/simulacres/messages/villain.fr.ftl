## The sheet

field-tendencies = Tendances
field-strength = Chiffre (4 à 10), s'il y en a un
field-villainy = Grand Méchant ou acolyte
field-part = Rôle
field-gang = Bande
field-survival = Survie
field-flaws = Défauts
field-traits = Traits exceptionnels
value-villain = Grand Méchant
value-henchman = Acolyte
value-organisation = Organisation
