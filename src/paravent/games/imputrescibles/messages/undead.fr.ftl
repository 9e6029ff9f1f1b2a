## What is left of the undead

bite = Morsure
decay = État du corps
decay-healthy = Intact
decay-bruised = Entamé
decay-wounded = Abîmé
decay-badly-wounded = Déchiqueté
decay-dying = En lambeaux
decay-dead = Détruit
is-destroyed = { $who } s'effondre, pour de bon cette fois.

## Their grip

break-free = Se dégager
roll-break-free = Se dégager
still-held = { $who } ne parvient pas à se dégager.
not-held = Personne ne retient { $who }.

## Their infection

may-rise = { $who } portait l'infection : « Relever en zombie » vous attend dans ses actions.
rise = Relever en zombie
rises = { $who } se relève, le regard vide.
cannot-rise = { $who } ne peut pas se relever : il faut un mort qui ne l'a pas déjà fait.
