## Dice called aloud

call-total = { $count ->
    [one] d{ $die }
   *[other] total { $count }d{ $die }
}
call-faces = les { $count } faces
keep-it-quiet = à taire
tap-the-faces = Toucher les faces
party-dice = Sauf PNJ
    .means = Les héros lancent de vrais dés, et Paravent lance ceux des PNJ.
first-round-armed = Initiative, l'arme au poing
weapons-drawn = Les héros ont l'arme au poing
script-called = Tapez le total des dés, ou leurs faces séparées par des espaces.
script-uncalled = Ces dés ne sont pas encore demandés : il y a d'abord une question.

## Crowds

play-foes = Jouer les adversaires
    .means = Jusqu'à ce qu'un joueur doive agir ou répondre
hands-off = PNJ auto
    .means = Les adversaires jouent dès que vient leur tour, sans attendre votre clic.
the-working = { $count ->
    [0] Le détail
    [one] Le détail : un jet
   *[other] Le détail : { $count } jets
}
crowd-standing = { $count } debout
crowd-hurt = { $count ->
    [one] { $count } blessé
   *[other] { $count } blessés
}
crowd-hidden = { $count ->
    [one] { $count } invisible
   *[other] { $count } invisibles
}
several = Plusieurs…
select-these = Agir sur { $name }
several-picked = { $count ->
    [0] Choisissez des personnages
    [one] Un personnage choisi
   *[other] { $count } personnages choisis
}
afflict-several = { $count } personnages
all-of = Tous : { $name }
hide-them = Cacher
show-them = Montrer
put-them = Les mettre ici :
clear-beaten = Retirer les vaincus ({ $count })

## Places

places = Lieux
own-places = Lieux de la rencontre
arriving-in = Ils arrivent ici
add-place = Ajouter un lieu
place-number = Lieu { $number }
place-example = { $number ->
    [1] Là où sont les héros : l'épicerie…
    [2] La rue…
   *[other] Un autre lieu
}
joined-to = Passage vers
open-way = ouvert
shut-way = fermé
way-is-open = Passage ouvert : { $one } – { $other }
way-is-shut = Passage fermé : { $one } – { $other }
open-it = Ouvrir ce passage
shut-it = Fermer ce passage
lies-here = { $name } (à terre)
nobody-here = personne
places-how = Tout le monde commence dans le premier lieu. Touchez un passage pour l'ouvrir, le fermer ou l'ôter. Les joueurs voient les lieux de la table.
keep-places = Enregistrer les lieux
no-places-any-more = Jouer sans lieux

## Danger

rating-victory = victoire { $chance }
rating-death = un mort { $chance }
rating-how = Les chances que les héros l'emportent, et qu'au moins l'un d'eux meure, d'après { $fights } combats simulés.
roughly-about = ≈ { $chance }
roughly-under = < { $chance }
roughly-over = > { $chance }
rating-unbarred = (passages ouverts)
