print-pv = { pv }
print-pe = { pe }
# The printer's fonts lack the screen's cross.
print-marks-key = ★ bought · × must be bought to be owned
print-other-skills = { other-skills }
print-combat-skills = { combat-skills }
print-health = Health
print-dead-at = Dead at
print-critical = Critical
print-fumble = Fumble
print-damage = Damage
print-resists = resists
print-price = price
print-breakage = breakage
