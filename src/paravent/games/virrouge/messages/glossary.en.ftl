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

## Conditions

term-sonne = Dazed
term-a-terre = Prone
term-aveugle = Blinded
term-paralyse = Paralysed
term-empoisonne = Poisoned
term-en-feu = On fire
term-asphyxie = Choking
term-sous-ecran = Screened
term-ionise = Ionised
term-survolte = Overcharged
term-sans-matiere = Bodiless
term-reflechissant = Reflective
term-tir-double = Double shot

## Devices

term-gant-a-decharge = Shock glove
term-decharge = Shock
term-about-decharge = A blue arc leaps from the glove to the target. Badly tuned, it bites the hand that wears it.
term-projecteur-de-dome = Dome projector
term-ecran-deploye = Raised screen
term-about-ecran-deploye = A milky dome covers the group. It drinks beams, and lets bullets through.
term-injecteur-de-terrain = Field injector
term-injection = Injection
term-about-injection = A dose that closes wounds and cleans the blood. The device distils two a day.
term-lanterne-a-eclats = Flash lantern
term-eclat-aveuglant = Blinding flash
term-about-eclat-aveuglant = A white flash, for whoever does not look away in time.
term-ioniseur-a-limaille = Filings ioniser
term-ionisation = Ionisation
term-about-ionisation = A cloud of filings clings to the target, and draws every beam to it.
term-harnais-de-surcharge = Overload harness
term-surcharge = Overload
term-about-surcharge = The harness whips the nerves for a minute, then drops them all at once.

## Creatures

term-anomalie = Anomaly
term-sangsue-des-cables = Cable leech
term-siphon = Siphon
term-about-siphon = Its bite drinks its prey's strength.
term-scarabee-miroir = Mirror beetle
term-venin = Venom
term-carapace-miroir = Mirror shell
term-about-carapace-miroir = Beams slide off it. A sledgehammer does not.
term-spectre-de-plasma = Plasma wraith
term-corps-de-plasma = Plasma body
term-about-corps-de-plasma = Blades and bullets pass through it.
term-langue-de-feu = Tongue of fire
term-implosion = Implosion
term-about-implosion = As it goes out, it gives up all its heat.
term-sentinelle-oubliee = Forgotten sentinel
term-canons-jumeles = Twin barrels
term-recharge = Recharge
term-rayon-de-stase = Stasis beam
