title-reward = Expérience et butin
nothing-to-give = Choisissez ce que vous donnez, et à qui.
game-has-no-experience = Ce jeu ne compte pas d'expérience.
game-has-no-money = Ce jeu ne compte pas l'argent : donnez-le comme un objet.
has-no-such-weapon = { $who } n'a pas, ou n'a plus, cette arme à prendre : { $name }.
hidden-from-looters = Les joueurs ne voient pas { $who } : montrez-leur ce personnage avant de donner ses armes.
