## Something else

improvise = Autre chose
    .detail = avec vos mots
improvise-text = Que faites-vous ?
improvise-check = Avec un test
improvised = { $who } : « { $text } »
improvise-declared = { $who } annonce : « { $text } »
not-a-check = { $field } : il faut les valeurs d'un test, et non « { $given } ».
rule-improvising = Un combattant peut faire tout ce qu'aucun bouton ne prévoit : il le dit avec ses mots, et cela lui coûte une action. Le MJ peut y joindre un test, ou le demander ensuite, et décide de ce qui en résulte. Là où tous agissent en même temps, c'est une annonce : le combattant n'attaque pas, se défend encore, et son test est lancé avant les coups.
    .title = Autre chose

## What the GM deals or mends outright

outright-targets = Qui ?
outright-formula = Ou une formule, comme 2d6+1
outright-nobody = Choisissez au moins un personnage.
outright-nothing = Rien ne change pour { $who }.
amount-or-formula = Donnez un nombre ou une formule, pas les deux.
formula-names-a-score = Cette formule n'est celle de personne : remplacez le nom qui suit « @ » par un nombre.
roll-damage-formula = Dégâts
