## Cards and prompts

die = dé : { $face }
die-dropped = dé écarté : { $face }
more-dice = et { $count } de plus
had-chance = { $chance } de chances
forced = Résultat décidé par le MJ.
rolled-blind = Les dés sont tombés derrière le paravent : seul le MJ connaît le résultat.
will-be-blind = Ce test se fait en secret : seul le MJ verra le résultat.
held = Les effets sur la fiche attendent que vous révéliez ce jet.
waiting-for = On attend : { $names }
card-amend = modifié
card-reveal = révélé
standing-undone = annulé
standing-replaced = remplacé
amend = Modifier
reveal = Révéler
undo = Annuler
redo = Rétablir
undo-this = Annuler : { $title }
redo-this = Rétablir : { $title }
give-up = Abandonner l'action
older = Voir plus ancien
who-sees = Qui voit le jet ?
visibility-public = Public
    .means = Toute la table voit le jet.
visibility-private = Privé
    .means = Seuls le lanceur et le MJ le voient.
visibility-blind = À l'aveugle
    .means = Le MJ le voit ; le lanceur sait seulement qu'il a eu lieu.
visibility-gm = MJ seul
    .means = Les joueurs n'en voient aucune trace.
hidden-target = Seuil secret
label = Intitulé (facultatif)

## Real dice

real-dice = Vrais dés
roll = Lancer
enter-my-dice = Saisir mes dés
roll-for-me = Lancer pour moi
enter-dice = Lancez { $count }d{ $die } et touchez le résultat.
pad-back = Effacer le dernier dé
pad-tens = Dizaines
pad-units = Unités
pad-face = Face obtenue
pad-send = Valider

## The player's screen

screens = Écrans
tab-play = Jouer
tab-sheet = Fiche
tab-log = Journal
your-turn = À vous
other-check = Autre test…
change-character = Changer de personnage
choose-character = Choisissez votre personnage
no-free-character = Aucun personnage n'est libre. Créez le vôtre !
log-empty = Les jets de la table s'afficheront ici. Lancez le premier !
log-empty-play = Touchez une action pour lancer les dés.

## The GM's screen

search = Chercher : nom, règle, 2d6…
found-dice = lancer ces dés
found-character = ouvrir la fiche
found-check = test de { $name }
found-foe = ajouter à la table
found-rule = règle
characters = Personnages
roster-player = Le groupe
    .empty = Aucun personnage joueur pour l'instant.
roster-foe = PNJ
    .empty = Aucun PNJ pour l'instant.
hide = Cacher { $name } aux joueurs
panel-sheet = Fiche
panel-bestiary = Héros et PNJ
panel-rules = Règles
panel-player = Vue joueur
no-sheet = Ajoutez un personnage pour voir sa fiche ici.
remove-character = Retirer de la table
ready-made-foe = Bestiaire
ready-made-player = Héros : à créer, ou prêts à jouer
blank-sheet = Fiche vierge
removed = Retirés de la table
bring-back = Faire revenir
log-empty-gm = Invitez vos joueurs avec le bouton « Inviter », ou lancez un test depuis une fiche.
    .seated = Vos joueurs sont là. Demandez-leur un test : les jets s'afficheront ici.

## Dialogs

expression = Ou une formule
request-check = Demander un test
of-whom = À qui ?
whole-party = Tout le groupe
ask = Demander
opposition = Opposition
side-first = Premier camp…
side-second = Second camp…
amend-modifier = Bonus ou malus, sur les mêmes dés
amend-outcome = Ou imposer le résultat
amend-values = Changer les valeurs du test
amend-send = Recalculer
edit-sheet = Modifier la fiche
editor-profile = À la table
editor-sheet = Fiche
editor-vitals = État
editor-rules = Règles de la table
fields-to-mend = { $count ->
    [one] Un champ est à corriger.
   *[other] { $count } champs sont à corriger.
}

## Inviting

invite = Inviter
connected = { $count } en ligne
online = en ligne
away = hors ligne
invite-title = Inviter les joueurs
invite-how = Chaque joueur scanne ce code, ou ouvre ce lien, sur le même Wi-Fi que cet ordinateur.
invite-local = Pour essayer sur cet ordinateur, ouvrez ce lien :
lan-closed = Les téléphones ne peuvent pas encore joindre la table : elle n'est ouverte qu'à cet ordinateur.
lan-open = Ouvrir au réseau local
other-addresses = Si les téléphones n'y arrivent pas, essayez une autre adresse
renew-invite = Renouveler l'invitation
nobody-joined = Les joueurs apparaîtront ici dès qu'ils auront rejoint la table.
hand-over = Changer d'appareil
remove-player = Exclure
handover-title = La place de { $name }
handover-how = Ce code donne cette place au premier appareil qui le scanne. L'ancien accès est déjà coupé.
back-to-invite = Revenir à l'invitation
answer-for-all = Répondre pour tous
succeed-outright = Réussir d'office
