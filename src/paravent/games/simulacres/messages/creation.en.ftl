## The sheet

field-metier_talents = Talents given by the trade, the one at +1 first
field-experience = Adventure points
