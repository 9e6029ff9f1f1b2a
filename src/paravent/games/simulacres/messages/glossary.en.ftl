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
