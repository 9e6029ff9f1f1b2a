# Sheets hold French names, so only English needs a glossary.

## Talents

term-armes-a-feu = Firearms
term-armes-blanches = Blades
term-armes-de-trait = Bows
term-athletisme = Athletics
term-bagarre = Brawling
term-baratin = Fast talk
term-bricolage = Tinkering
term-camouflage = Camouflage
term-close-combat = Close combat
term-comedie = Acting
term-conduite = Driving
term-dessin = Drawing
term-discretion = Stealth
term-dressage = Animal handling
term-electronique = Electronics
term-explosifs = Explosives
term-filature = Tailing
term-fouille = Searching
term-histoire = History
term-informatique = Computers
term-interrogatoire = Questioning
term-intimidation = Intimidation
term-mecanique = Mechanics
term-medecine = Medicine
term-memoire = Memory
term-musique = Music
term-natation = Swimming
term-occultisme = Occult
term-orientation = Navigation
term-ouie = Hearing
term-pilotage = Piloting
term-premiers-soins = First aid
term-renseignements = Inquiries
term-sang-froid = Composure
term-scene-de-crime = Crime scene
term-sciences = Science
term-seduction = Seduction
term-serrurerie = Locks
term-survie = Survival
term-vue = Sight

## Métiers and hobbies

term-grand-reporter = Foreign correspondent
term-guide-d-expedition = Expedition guide
term-medecin = Doctor
term-pilote-de-brousse = Bush pilot
term-botanique = Botany
term-chants-de-marins = Sea shanties
term-jazz = Jazz
term-photographie = Photography
term-poker = Poker
term-tango = Tango

## Foes

term-rat = Rat
term-loup = Wolf
term-lion = Lion
term-ours = Bear
term-rhinoceros = Rhinoceros
term-elephant = Elephant
term-caiman = Caiman
term-pnj-faible = Weak NPC
term-pnj-moyen = Average NPC
term-pnj-fort = Strong NPC
term-pnj-exceptionnel = Exceptional NPC

## Weapons and armour

term-attaque-naturelle = Natural attack
term-poings = Fists
term-poings-entraines = Trained fists
term-couteau = Knife
term-gourdin = Club
term-sabre = Sabre
term-petit-pistolet = Small pistol
term-pistolet-moyen = Medium pistol
term-gros-revolver = Large revolver
term-fusil-lourd = Heavy rifle
term-pistolet-mitrailleur = Submachine gun
term-grenade = Grenade
term-taser = Taser
term-cuir = Leather
term-cotte-de-mailles = Mail
term-kevlar = Kevlar
term-plaques = Plate

## Métiers, hobbies and parts

term-archeologue = Archaeologist
term-as-de-la-cambriole = Cat burglar
term-detective = Detective
term-garde-du-corps = Bodyguard
term-mercenaire = Mercenary
term-saltimbanque = Street performer
term-scientifique = Scientist
term-astronomie = Astronomy
term-cuisine = Cooking
term-echecs = Chess
term-romans-policiers = Crime novels
term-brute = Thug
term-fine-lame = Duellist
term-porte-flingue = Hired gun
term-garde = Guard
term-soldat = Soldier
term-quidam = Bystander

## Gangs

term-le-cercle-ecarlate = The Scarlet Circle
term-la-main-de-cendre = The Ashen Hand
term-les-veilleurs-du-nadir = The Watchers of the Nadir
term-le-syndicat-des-brumes = The Mist Syndicate
term-la-loge-du-scarabee = The Scarab Lodge
term-la-compagnie-de-minuit = The Midnight Company
term-les-heritiers-du-volcan = The Heirs of the Volcano
term-l-ordre-du-sablier = The Order of the Hourglass

## Flaws, traits and tendencies

term-orgueil-demesure = Boundless pride
term-devoile-toujours-ses-plans = Always gives the plan away
term-coleres-aveugles = Blind rages
term-ne-se-fie-a-personne = Trusts nobody
term-superstition = Superstition
term-cupidite = Greed
term-peur-de-la-douleur = Fear of pain
term-ne-refuse-aucun-pari = Never turns down a bet
term-rancune-tenace = Bears a grudge
term-gout-des-pieges-compliques = A taste for elaborate traps
term-genie-scientifique = Scientific genius
term-fanatise-les-foules = Whips up crowds
term-mille-visages = A thousand faces
term-regard-hypnotique = Hypnotic gaze
term-memoire-infaillible = Flawless memory
term-des-amis-dans-chaque-ministere = Friends in every ministry
term-force-de-colosse = A giant's strength
term-tir-d-elite = Crack shot
term-as-du-volant = Ace driver
term-science-des-poisons = Knows poisons
term-passe-inapercu-partout = Goes unnoticed anywhere
term-ouvre-toutes-les-serrures = Opens any lock
term-fait-epier-les-pj = Has the PCs watched
term-ne-pense-qu-a-son-plan = Thinks only of the plan
term-riposte-a-tout = Always strikes back
term-dedaigne-les-pj = Scorns the PCs
term-sans-le-sou = Penniless
term-roule-sur-l-or = Rolling in money
term-joue-selon-les-regles = Plays by the rules
term-ne-recule-devant-rien = Stops at nothing
term-renonce-vite = Gives up easily
term-ne-lache-jamais = Never lets go
term-a-de-la-veine = Lucky
term-porte-la-poisse = Jinxed
term-sait-un-peu-tout-faire = Can do a bit of everything
term-n-a-qu-une-specialite = Has just one speciality

## Conditions, powers and spells

term-sonne = Stunned
term-a-terre = Prone
term-aveugle = Blinded
term-entrave = Entangled
term-terrifie = Terrified
term-paralyse = Paralysed
term-endormi = Asleep
term-empoisonne = Poisoned
term-en-feu = On fire
term-maudit = Cursed
term-chair-morte = Dead flesh
term-os-nus = Bare bones
term-trois-attaques = Three attacks
term-inflammable = Flammable
term-ecorce = Bark
term-abrite = Sheltered
term-venin = Venom
term-griffes-glacees = Icy claws
term-non-mort = Undead
term-soif-de-sang = Bloodthirst
term-decharne = Fleshless
term-griffes-crocs-et-queue = Claws, fangs and tail
term-souffle-de-feu = Fiery breath
term-regeneration = Regeneration
term-dur-a-tuer = Hard to kill
term-about-dur-a-tuer = Unless someone burns its remains, it gets up again after an hour.
term-malediction-du-tombeau = Curse of the tomb
term-bandelettes-seches = Dry wrappings
term-dard-de-braise = Ember dart
term-about-dard-de-braise = A red spark flies from the fingertips.
term-luciole-fidele = Faithful firefly
term-about-luciole-fidele = A candle’s glow follows the mage for MR hours.
term-baiser-du-brasier = Kiss of the blaze
term-about-baiser-du-brasier = The target’s clothes burst into flame.
term-pluie-de-cendres = Rain of cinders
term-about-pluie-de-cendres = The sky reddens, then falls on the enemy.
term-fil-d-or = Golden thread
term-about-fil-d-or = A thread of light sews the wound shut.
term-sang-clair = Clear blood
term-about-sang-clair = The poison beads on the skin and dries away.
term-denouer-le-sort = Untie the curse
term-about-denouer-le-sort = A long vigil, one knot after another.
term-peau-de-chene = Oak skin
term-about-peau-de-chene = The skin turns brown and rough.
term-cercle-de-sel = Circle of salt
term-about-cercle-de-sel = Blows swerve at the edge of the circle.
term-poudre-aux-yeux = Dust in the eyes
term-about-poudre-aux-yeux = The target sees nothing but a swarm of stars.
term-berceuse = Lullaby
term-about-berceuse = Three notes, and the eyelids drop.
term-cauchemar-eveille = Waking nightmare
term-about-cauchemar-eveille = The target’s worst fear takes shape before it.
term-goule = Ghoul
term-vampire = Vampire
term-squelette = Skeleton
term-dragon = Dragon
term-troll = Troll
term-momie = Mummy
term-sorcier = Sorcerer
term-feu = Fire
term-guerison = Healing
term-protection = Protection
term-songe = Dream
term-art-magique = Magic art
term-lame = blade
term-magique = magical
