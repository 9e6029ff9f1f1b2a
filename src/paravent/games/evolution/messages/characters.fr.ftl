## The sheet

field-profile = Profil
field-set_aside = Points de Compétence mis de côté
field-wealth = Niveau de richesse
field-ruin = Dé de l'amnésie
field-funds = Budget d'équipement ($)
field-money = Argent en poche ($)
field-belongings = Affaires
field-count = Nombre
field-experience_points = Points d'expérience
dollars = { $amount } $
sheet-wealth = Richesse
wealth-level = { $level } · { $name }
sheet-pick-up = Ramasser
sheet-put-down = Laisser
sheet-award = En donner
sheet-pocket = En poche
sheet-funds = Budget d'équipement
experience-beside = Expérience en { $parameter }

## House rules

field-price = Prix en $ (0 : ne s'achète pas)
field-added_skills = Compétences ajoutées
field-episode_points = Points pour acheter les Épisodes
field-episode_levels = Épisodes de niveau 1, 2 et 3
field-cost = Coût
field-skill_points = Points de Compétence
field-profiles = Profils
field-rift = Déchirure obligatoire
field-secondary = Déchirures secondaires
field-wealth_levels = Niveaux de richesse, de 1 à 6
field-multiplier = En poche : Génie d6 ×
field-equipment = Équipement ($)
field-discount = Ristourne (%)
field-keeps = Garde son argent
field-amnesia = Amnésie de trois ans
field-amnesia_die = Faces du dé de l'amnésie
field-skill_cost = Compétence : XP par niveau visé
field-characteristic_cost = Caractéristique : XP par niveau visé
field-rift_cost = Déchirure : XP par niveau visé
field-quality_points = Points de Qualités à la création
field-highest_new_quality = Plus haute Qualité à la création
bad-list = « { $name } » : donnez de 1 à { $most } noms, séparés par des virgules, de { $longest } caractères au plus
listed-twice = « { $name } » figure deux fois : retirez ou renommez l'un des deux
one-row-a-level = { $table } : il faut { $count } lignes, une par niveau
empty-table = { $table } : gardez au moins une ligne
unlisted-rift = Le profil « { $profile } » cite « { $name } » : ajoutez-la aux Déchirures
too-many-quality-points = Cinq Qualités à { $most } au plus ne peuvent pas recevoir { $points } points
qualities-overspent = Les Qualités se partagent { $points } points, et vous en donnez { $spent } : baissez-en une.

## Creation

step-episodes = Votre vie
step-episodes-help = Avec { $points } points, achetez trois à cinq Épisodes de votre passé ; leur niveau se règle sous la liste. Un haut niveau rend plus riche, mais de nombreux Épisodes donnent plus de Compétences.
step-skills-help = Les points de chaque Épisode sont déjà répartis : retouchez-les, ou passez à la suite. Au-delà de { $most } dans une Compétence, ils sont mis de côté.
step-skills-empty = Vos Compétences viennent de vos Épisodes : choisissez-les d'abord, à l'étape 1.
step-scores-help = Répartissez { $points } points. La Caractéristique faible ne perd rien : en jeu, elle prête ses points aux autres.
step-qualities-help = Une Qualité par Caractéristique, pour la vie. Si vous en inventez une, le MJ devra l'accepter.
step-rifts-help = Les Déchirures sont vos pouvoirs. Votre profil en donne une, de score { $score }. Ajoutez-en ensuite une de score 2, ou deux de score 1.
step-gear = Équipement
step-gear-help = Richesse { $level }, { $name } : vous avez { $dollars } $, et gardez ce que vous ne dépensez pas. Dégâts 2g1 : on lance 2 dés, on en garde 1.
level-option = Niveau { $level }
level-detail = coûte { $cost }
which-speciality = Spécialité en { $skill }
quality-of = Qualité de { $characteristic }
quality-score-of = Score de cette Qualité
ask-ruin = Amnésie : lancez 1d{ $faces }, les niveaux de richesse perdus
ask-concept = Votre personnage, en quelques mots (facultatif)
points-left =
    { $count ->
        [one] { $what } : il reste { $count } point à répartir.
       *[other] { $what } : il reste { $count } points à répartir.
    }
points-over =
    { $count ->
        [one] { $what } : retirez { $count } point.
       *[other] { $what } : retirez { $count } points.
    }
too-high = { $what } : ramenez ce score à { $most }, le maximum à la création.
choose-weakness = Choisissez votre Caractéristique faible.
choose-quality = Choisissez une Qualité pour : { $characteristics }.
invented = « { $name } » n'est pas dans les listes de la table : changez-en, ou demandez l'accord du MJ.
on-sheet-twice = « { $name } » figure deux fois : n'en gardez qu'une ligne.
not-taught = { $skill } : vos Épisodes n'y donnent pas tant de points. Retirez-en { $count }.
nothing-to-set-aside = Seuls les points qui dépassent { $most } dans une Compétence se mettent de côté : retirez-en { $count }.
choose-profile = Choisissez un profil de Doppelganger.
required-rift = Le profil { $profile } demande { $rift } à { $score }.
foreign-rift = { $rift } n'est pas une Déchirure du profil { $profile } : choisissez-en une autre.
wrong-wealth = Avec ces Épisodes, votre niveau de richesse est { $level } : corrigez-le.
roll-ruin = Lancez le dé de l'amnésie, et notez son résultat.
overspent = Votre équipement dépasse votre budget de { $count } $ : renoncez à quelque chose.
not-for-sale = « { $name } » ne s'achète pas : retirez-le, ou demandez l'accord du MJ.
not-yet-earned = Un nouveau personnage n'a ni expérience ni argent en poche : remettez-les à 0.

## Experience

action-award = Donner de l'expérience
action-improve = Progresser
for-whom = Pour qui
what-to-improve = Que faire progresser ?
what-to-improve-with = Que faire progresser, avec { $points } XP ?
next-level = { $now } → { $level } : { $cost } XP
next-level-beside = { $now } → { $level } : { $cost } XP, sur { $points }
towards-next-level = { $points }/{ $cost } XP
to-learn = À apprendre
too-dear = Trop cher pour l'instant
awarded = { $who } gagne { $points } XP.
    .veiled = { $who } gagne de l'expérience.
awarded-beside = { $who } note { $points } XP en { $parameter }.
    .veiled = { $who } gagne de l'expérience.
    .shared = { $who } gagne { $points } XP.
improved = { $who } passe à { $level } en { $parameter }, pour { $cost } XP. Reste : { $left }.
    .veiled = { $who } progresse.
lacks-experience = { $parameter } à { $level } coûte { $cost } XP, et { $who } n'en a que { $points } à y mettre.
    .veiled = { $who } manque d'expérience.
at-its-highest = { $parameter } ne peut pas dépasser { $most }.
not-in-a-fight = Cela attendra la fin du combat.

## Money and equipment

action-new-scenario = Nouveau scénario : argent de poche
action-amnesia = Amnésie de trois ans
action-earn = Recevoir de l'argent
action-pay = Dépenser
action-buy = Acheter
action-pick-up = Ramasser une arme ou une armure
action-put-down = Laisser une arme ou une armure
roll-pocket-money = Argent de poche
roll-amnesia = Amnésie
how-much = Combien de dollars ?
how-much-of = Combien, sur { $held } $ ?
which-gear = Arme ou armure
what-to-buy = Qu'acheter, avec { $held } $ ?
priced = { $worth }, { $price } $
money-lost = { $who } perd les { $amount } $ qui lui restaient.
    .veiled = { $who } perd l'argent qui lui restait.
pocket-money = { $who } touche { $rolled } × { $multiplier } $, et a { $money } $ en poche.
    .veiled = { $who } touche son argent de poche.
ruined = Après trois ans d'absence, la richesse de { $who } tombe au niveau { $level }.
    .veiled = { $who } paie ses trois ans d'absence.
already-ruined = { $who } a déjà lancé le dé de l'amnésie.
earned = { $who } reçoit { $amount } $.
    .veiled = { $who } reçoit de l'argent.
paid = { $who } dépense { $amount } $. Reste : { $left } $.
    .veiled = { $who } dépense de l'argent.
lacks-money = Il faut { $amount } $, et { $who } n'a que { $held } $.
    .veiled = { $who } manque d'argent.
bought = { $who } achète : { $name }, pour { $amount } $.
    .veiled = { $who } achète : { $name }.
picked-up = { $who } ramasse : { $name }.
put-down = { $who } laisse : { $name }.
armour-stowed = { $who } range dans ses affaires : { $name }.

## The GM's side

generator-extra = Figurant
extra-role = Rôle
extra-grade = Trempe
role-brawler = Cogneur
role-blade = Surineur
role-gunman = Tireur
role-soldier = Soldat
role-bystander = Passant
grade-novice = Novice
grade-seasoned = Aguerri
grade-elite = Élite
generator-doppelganger = Doppelganger au hasard
scored = { $name } { $score }
scored-with = { $name } { $score } ({ $quality })
stat-defence = Défense
stat-defences = passive { $melee } ({ $ranged } à distance), active { $active }
stat-attack = { $roll }, Potentiel { $potential }
several = { $name } × { $count }
column-target = SD
column-check = Test
column-effect = Effet
column-potential = Potentiel
column-price = Prix
column-penalty = Malus
column-healing = Guérison
column-damage = Dégâts
column-pocket = En poche
column-equipment = Équipement
column-experience = XP
table-targets = Seuils de difficulté
table-health = Santé (V : Vigueur)
target-usual = Test courant
target-landing = Chute : { $skill }
table-moves = En combat
table-hazards = Dangers
table-trunks = Troncs communs
other-trunks = Les autres
times-level = { $cost } × niveau visé
pocket-lost = Génie d6 × { $multiplier }
pocket-kept = Génie d6 × { $multiplier }, gardé
discounted = { $amount } $, à −{ $discount } %
damage-up-to = ≤ { $times }V
damage-above = > { $times }V
damage-from = ≥ { $times }V
damage-fatal = { $times }V + 6
heals-minutes = 1 PV / (10 − V) min
heals-hours = { $points } PV / (10 − V) h
heals-days = 2 PV / (10 − V) jours
heals-not = −1 PV / { $seconds } s
target-conscious = Rester conscient, { $health }
target-medicine = dégâts − V
brief-round = Adresse actions, +1 avec Vif
brief-attack = Dépasser la Défense ; dégâts : Potentiel + MR
brief-create-opening = { $worth } par Tour passé
brief-flurry = Toutes ses attaques d'un coup, jusqu'au premier échec
brief-rage-attack = Plus de dégâts ; { $penalty } en Défense passive
brief-active-defence = À son Rang, au lieu d'attaquer
brief-soak = Gratuit, après chaque touche
brief-fall = { $dice }d6 par { $metres } m, moins la MR d'Acrobatie
brief-elements = Nd6 − Défense passive, par tour
brief-poison = Nd6 − (Vigueur + Hargne)
skill-in-all = { $skill } ({ $total } en tout)
