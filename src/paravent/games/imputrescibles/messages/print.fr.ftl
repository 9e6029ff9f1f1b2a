print-health = { health }
print-actions-per-turn = { actions-per-turn }
print-damage = Dégâts
print-dollars = Dollars
print-experience = Expérience
print-blank-boxes = Gardez sur chaque ligne autant de cases que votre Constitution.
