## The sheet

field-metier_talents = Talents donnés par le métier, celui à +1 en premier
field-experience = Points d'aventure
