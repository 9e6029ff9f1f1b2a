print-pv = { pv }
print-pe = { pe }
# The printer's fonts lack the screen's cross.
print-marks-key = ★ achetée · × à acheter pour l'acquérir
print-other-skills = { other-skills }
print-combat-skills = { combat-skills }
print-health = Santé
print-dead-at = Mort à
print-critical = Critique
print-fumble = Échec
print-damage = Dégâts
print-resists = résiste
print-price = prix
print-breakage = avarie
