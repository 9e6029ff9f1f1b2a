# Sheets hold French names, so only English needs a glossary.

## Characteristics, as experience names them

term-classe = Style
term-genie = Genius
term-vigueur = Vigour
term-adresse = Dexterity
term-hargne = Grit

## Qualities

term-allure = Allure
term-panache = Panache
term-savoir-faire = Savoir-faire
term-intelligence = Intelligence
term-erudition = Learning
term-instinct = Instinct
term-force = Strength
term-endurance = Stamina
term-resistance = Toughness
term-agile = Agile
term-furtif = Stealthy
term-vif = Quick
term-fureur = Fury
term-tenacite = Tenacity
term-cran = Nerve

## Skills

term-administration = Administration
term-anglais = English
term-armes-a-feu = Firearms
term-armes-blanches = Melee weapons
term-art = Art
term-athletisme = Athletics
term-attitude = Attitude
term-bagarre = Brawling
term-culture-populaire = Popular culture
term-defense = Defence
term-discretion = Stealth
term-francais = French
term-informatique = Computing
term-pilotage = Piloting
term-remarquer = Notice
term-repartie = Repartee
term-seduction = Seduction
term-survie = Survival
term-technique = Craft
term-universite = University

## Specialities and subjects

term-acrobatie = Acrobatics
term-agriculture = Farming
term-artisanat = Handicraft
term-avion = Aircraft
term-boxe = Boxing
term-cerber = CERBER
term-charpenterie = Carpentry
term-chirurgie = Surgery
term-couteau = Knife
term-cuisine = Cooking
term-dressage = Animal training
term-droit = Law
term-electricite = Electricity
term-elevage = Husbandry
term-encaissement = Soak
term-epee = Sword
term-escalade = Climbing
term-esquive = Dodge
term-fusil = Rifle
term-griffes = Claws
term-intello = Highbrow
term-karate = Karate
term-kung-fu = Kung fu
term-lettres = Literature
term-maconnerie = Masonry
term-matraque = Club
term-mecanique = Mechanics
term-medecine = Medicine
term-militaire = Military
term-mondaine = High society
term-montagnarde = Mountains
term-morsure = Bite
term-moto = Motorbike
term-natation = Swimming
term-nature = Wilderness
term-parade = Parry
term-physique = Physics
term-pistolet = Pistol
term-premiers-soins = First aid
term-restauration = Restoration
term-rue = Street
term-sciences = Science
term-sciences-humaines = Humanities
term-serrurerie = Locksmithing
term-sprint = Sprint
term-universites = Campus
term-urbaine = Urban
term-ville = City
term-voiture = Car

## Déchirures

term-attributs-de-predation = Predator's traits
term-controle-de-la-douleur = Pain control
term-effacement = Fading
term-musc = Musk
term-poltergeist = Poltergeist
term-teleportation-aleatoire = Random teleportation

## Profiles and wealth

term-victime = Victim
term-predateur = Predator
term-charmeur = Charmer
term-hante = Haunted
term-fugitif = Fugitive
term-survivant = Survivor
term-misereux = Destitute
term-pauvre = Poor
term-modeste = Modest
term-aise = Well-off
term-riche = Rich
term-fortune = Wealthy

## Episodes

term-artiste-de-cabaret = Cabaret artist
term-avocat = Lawyer
term-boxeur = Boxer
term-cambrioleur = Burglar
term-chasseur-de-primes = Bounty hunter
term-coursier = Courier
term-enfant-du-ghetto = Ghetto child
term-escroc = Con artist
term-globe-trotter = Globetrotter
term-hautes-etudes = Higher studies
term-medecin-de-rue = Street doctor
term-pirate-informatique = Hacker
term-pompier = Firefighter
term-universitaire = Academic
term-veteran-d-une-guerre = War veteran

## Ready-made characters

term-urgentiste-clandestine = Back-room emergency doctor
term-veteran-porte-disparu = Veteran missing in action
term-voix-des-cabarets-du-ghetto = Voice of the ghetto cabarets
term-monte-en-l-air-sans-etat-civil = Cat burglar with no papers
term-pirate-des-reseaux = Network pirate
term-pompier-revenu-des-flammes = Firefighter back from the flames
term-avocate-des-sans-memoire = Counsel for the memoryless
term-chasse-ses-semblables-a-regret = Reluctant hunter of his own kind
term-voyou = Thug
term-policier = Police officer
term-commando = Commando
term-molosse = Attack dog
term-doppelganger-sauvage = Feral Doppelganger
term-poings = Fists
term-crocs = Fangs
term-blouson-renforce = Reinforced jacket
term-gilet-pare-balles = Bulletproof vest
term-exosquelette-leger = Light exoskeleton
