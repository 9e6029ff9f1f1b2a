print-health = { health }
print-actions-per-turn = { actions-per-turn }
print-damage = Damage
print-dollars = Dollars
print-experience = Experience
print-blank-boxes = On each row, keep as many boxes as your Constitution.
