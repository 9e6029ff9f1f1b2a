# Sheets hold French names, so only English needs a glossary.

## Skills

term-observation = Spotting
term-discretion = Stealth
term-athletisme = Athletics
term-persuasion = Persuasion
term-troc = Barter
term-baratin = Fast talk
term-intimidation = Intimidation
term-empathie = Empathy
term-escalade = Climbing
term-survie = Survival
term-premiers-soins = First aid
term-mecanique = Mechanics
term-electronique = Electronics
term-pilotage = Piloting
term-sciences = Science
term-histoire = History
term-bagarre = Brawling
term-melee = Melee
term-tir = Shooting
term-esquive = Dodging
term-parade = Parrying
term-morsure = Bite

## Races and occupations

term-humain = Human
term-humaine = Human woman
term-bete = Beast
term-machine = Machine
term-eclaireuse = Scout
term-mecanicien = Mechanic
term-eclaireur = Scout
term-marchand = Trader
term-pilote = Pilot
term-archiviste = Archivist
term-medecin = Doctor
term-garde-de-caravane = Caravan guard

## Items

term-jumelles = Binoculars
term-cape-de-camouflage = Camouflage cloak
term-testeur-de-circuits = Circuit tester
term-filtre-a-eau = Water filter
term-lampe = Lamp
term-vivres = Rations
term-pile-a-energie = Power cell
term-jumelles-rayees = Scratched binoculars
term-corde-et-grappin = Rope and grapnel
term-carte-inachevee = Unfinished map
term-caisse-a-outils = Toolbox
term-radio-muette = Silent radio
term-trousse-de-secours = First-aid kit
term-carnet-de-temoignages = Book of testimonies
term-masque-a-poussiere = Dust mask
term-balance-de-poche = Pocket scales

## Foes

term-novice = Novice
term-aguerri = Seasoned
term-veteran = Veteran
term-elite = Elite
term-pillard = Raider
term-franc-tireur = Sniper
term-chef-de-bande = Gang leader
term-rodeur-des-dunes = Dune prowler
term-automate-de-garde = Guard automaton

## Weapons and protections

term-poings = Fists
term-crocs = Fangs
term-couteau = Knife
term-machette = Machete
term-cle-a-molette = Wrench
term-masse = Sledgehammer
term-pistolet = Pistol
term-fusil = Rifle
term-matraque-a-arc = Arc baton
term-lame-a-plasma = Plasma blade
term-pistolet-laser = Laser pistol
term-fusil-laser = Laser rifle
term-veste-de-cuir = Leather jacket
term-cache-poussiere = Duster
term-plastron = Breastplate
term-casque = Helmet
term-jambieres = Greaves
term-ecran-de-poitrine = Chest screen
term-champ-personnel = Personal field
