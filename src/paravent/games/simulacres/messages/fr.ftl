simulacres = SimulacreS Alternative
    .pitch = Toutes les aventures en deux dés : une Composante, un Moyen, un Domaine.
    .credit = De Richard Renaud, d'après SimulacreS de Pierre Rosenthal. SimulacreS est une marque de Pierre Rosenthal, qui en détient les droits : un projet gratuit peut en reprendre les règles s'il le signale, et tout usage commercial demande son accord.

## The form of a test

component = Composante
means = Moyen
domain = Domaine
talent = Talent
other-talents = Autres talents
level = { $level }
score = Valeur de la créature
whole-value = Ou la valeur du test
preset = Test courant
target = Cible (répond par « { $test } »)
in-metier = Dans son métier ({ $bonus })
plain-test = Test
metier-test = Test de métier
difficulty = Difficulté
difficulty-very-hard = Très difficile
difficulty-hard = Difficile
difficulty-awkward = Malaisé
difficulty-normal = Normal
difficulty-handy = Aisé
difficulty-easy = Facile
difficulty-very-easy = Très facile
distance = Distance
range-point-blank = À bout portant
range-near = De près
range-normal = Normale
range-far = De loin
range-very-far = De très loin

## The roll

roll-check = Test
roll-resist = Test de la cible
roll-critical = Dés du critique
roll-second-thought = Dernière chance
part-pool = Plus c'est bas, mieux c'est.
part-critical = Réussite critique ! Ces dés s'ajoutent à votre marge.
formula = { $component } + { $means } + { $domain }
test-value = Valeur du test
margin-of-success = MR { $size }
margin-of-failure = ME { $size }
against-under = à faire sous
against-at-most = sans dépasser
critical-dice = Critique
double-one = Double 1
double-six = Double 6
critical-by-talent = Critique grâce au talent
gap = Écart
raised-margin = MR
tie-fails = Égaler la valeur ne suffit pas
margin-excellent = Excellent
margin-very-good = Très bon
margin-good = Bon
margin-normal = Normal
margin-nearly = Presque
margin-bad = Mauvais
margin-very-bad = Très mauvais
margin-raised = Les dés du critique portent à { $margin } la MR de { $who }.
    .veiled = Les dés du critique s'ajoutent à la MR de { $who }.
margin-raised-against = Les dés du critique portent à { $margin } la MR de { $who } face à { $against }.
    .veiled = Les dés du critique s'ajoutent à la MR de { $who } face à { $against }.

## Refusals

value-and-scores = Donnez soit la valeur du test (value), soit ses trois scores (component, means, domain), mais pas les deux.
scores-missing = Il manque { $names }. Donnez les trois scores du test (component, means, domain), ou bien sa valeur (value).
cannot-act = { $who } n'est pas en état de faire un test ({ $condition }).
cannot-move = { $who } n'est pas en état d'agir ({ $condition }).
no-such-score = { $who } n'a pas de valeur de { $score }.
unusable-talent = { $talent } est un talent de niveau X : { $who } ne peut pas s'y risquer sans l'avoir appris.
cannot-pay = { $who } ne peut pas payer ses Énergies : il faut { $points } { $pool }, et il lui en reste { $left }.
    .veiled = { $who } n'a plus de quoi payer ses Énergies.
over-score = { $who } ne peut pas mettre plus de { $score } en { $energy } dans un test, effort en cours compris.
    .veiled = { $who } ne peut pas mettre autant de { $energy } dans un test.
no-effort = { $who } n'a aucun effort en cours.

## Energies

paid-with = Énergies payées en
pay-ps = PS, pour ce jet
pay-ep = EP, pour toute l'action
same-action = Même action : { $bonus } déjà payé
energy-paid = { $who } dépense { $points } { $pool } en Énergies, et en garde { $left }.
    .veiled = { $who } puise dans ses Énergies.
last-ps = C'était son dernier PS : { $who } perd connaissance après ce test.
last-ep = C'était son dernier EP : { $who } est en état de choc après ce test.
effort-begins = { $who } garde ce bonus tant que dure la même action.
effort-holds = { $who } poursuit la même action : { $bonus }, sans rien repayer.
    .veiled = { $who } poursuit son effort.
effort-ends = { $who } relâche son effort.
end-effort = Relâcher l'effort
effort-detail = { $bonus } en { $formula }

## What a test sets off

how-hard-to-resist = { $attacker } vous prend pour cible ({ $attempt }). Mettez-vous des Énergies dans votre résistance ?
resist = Résister
opposing-margin = MR adverse
cannot-resist = { $target } ne peut rien y opposer.
intimidate-works = { $target } plie devant { $attacker }.
intimidate-foiled = { $target } tient tête à { $attacker }.
seduce-works = { $target } tombe sous le charme de { $attacker }.
seduce-foiled = { $target } résiste au charme de { $attacker }.
sneak-works = { $target } n'entend pas { $attacker }.
sneak-foiled = { $target } entend { $attacker }.
tail-works = { $target } ne se doute pas que { $attacker } est sur ses talons.
tail-foiled = { $target } sent que { $attacker } est sur ses talons.
best-cover = Grâce au Camouflage, { $who } trouve le meilleur abri des environs.
second-thought-comes = { $who } sent à temps que ce geste n'est pas le bon.
second-thought-fails = Rien n'avertit { $who } de son erreur.

## The usual tests

theme-act = Agir
theme-observe = Observer
theme-persuade = Influencer
theme-think = Réfléchir
preset-melee = Combat au contact
preset-brawl = Combat à mains nues
preset-shoot = Combat à distance
preset-take-cover = Se mettre à couvert
preset-sneak = Se déplacer en silence
preset-drive = Conduire un engin moderne
preset-first-aid = Premiers soins
preset-hold-breath = Retenir son souffle
preset-survive = Survivre
preset-notice = Remarquer un détail
    .domain = Domaine : Humain à l'œil nu, Matériel avec un instrument
preset-listen = Tendre l'oreille
preset-search = Fouiller un lieu
    .domain = Domaine : Naturel dehors, Humain en ville, Matériel pour un objet
preset-tail = Filer quelqu'un
preset-find-way = Retrouver son chemin
    .domain = Domaine : Naturel dans la nature, Humain en ville
preset-sixth-sense = Sixième sens
preset-fast-talk = Baratiner
preset-intimidate = Intimider
preset-seduce = Séduire
preset-calm-animal = Calmer un animal
preset-stand-firm = Tenir tête
preset-resist-charm = Résister au charme
preset-cross-check = Recouper des éléments
preset-remember = Se souvenir
preset-solve = Résoudre un problème
preset-create = Créer, inventer
preset-repair = Réparer, désenrayer
preset-defuse = Désamorcer une bombe
preset-second-thought = Sentir le faux geste
