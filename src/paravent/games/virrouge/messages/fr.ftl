virrouge = Virrouge
    .pitch = Une planète lointaine, après l'Évènement. Un d100, et des compétences que chaque critique transforme.
    .credit = Publié sur le site jdr-virrouge.

## The sheet

field-race = Race
field-metier = Métier
field-phy = PHY
field-statistics = Autres statistiques
field-rating = Valeur
field-max_pv = PV maximum
field-max_pe = PE maximum
field-natural_protection = Protection naturelle
field-reserve = Réserve
field-skills = Compétences
field-name = Nom
field-score = Score
field-critical = Seuil de réussite critique
field-fumble = Seuil d'échec critique
field-mark = Marque
field-items = Équipement
field-helps = Compétence facilitée
field-bonus = Bonus
field-description = Portrait
field-pv_lost = PV perdus
field-pe_spent = PE dépensés
field-setback = Malus au prochain test
value-owned = Acquise
value-star = Achetée (étoile)
value-cross = Barrée (croix)
value-unowned = Non acquise (score de base)
score-out-of-bounds = { $skill } : le score de { $score } doit rester entre ses deux seuils, { $low } et { $high }
skill-twice = { $skill } figure deux fois dans les compétences

## Health

pv = PV
pe = PE
state-unhurt = Indemne
state-hurt = Blessures légères
state-badly-hurt = Blessures graves
state-unconscious = Sans connaissance
state-dying = À l'agonie
state-dead = Sans vie
next-check-penalty = { $penalty } au prochain test

## Checks

roll-check = Test
part-d100 = Les dizaines, puis les unités. 00 et 0 font 100.
skill = Compétence
change-skill = Changer de compétence
other-skills = Compétences non acquises
score = Score
circumstances = Circonstances
roleplay = Roleplay
with-items = Se servir de son équipement
with-these-items = Avec { $items }
item-bonus = { $item } ({ $bonus })
insist = Lancer malgré le succès assuré
signed = { $number }
score-owned = { $score }
score-star = ★ { $score }
score-cross = ✕ { $score }
score-unowned = base { $score }
favourite-owned = score { $score }
favourite-star = ★ score { $score }
favourite-helped = { $score } { $bonus }
favourite-unowned = score de base { $score }
thresholds-crossed = Le seuil de réussite critique (critical), { $critical }, ne peut pas dépasser le seuil d'échec critique (fumble), { $fumble }.

d100 = d100
against-score = pour un score de
score-source = compétence
base-score-source = score de base
circumstances-source = circonstances
roleplay-source = roleplay
setback-source = mésaventure
remark-automatic = À partir de { $score }, inutile de lancer
remark-no-margin = Sans jet, pas de marge
remark-flourish = Jet facultatif sous { $under } : un critique, mais aucun score ne change
remark-insisted = Jet facultatif, lu comme un autre
remark-critical = Critique jusqu'à { $threshold }
remark-outmatched = Sous le score, mais il fallait un critique : { $threshold } ou moins
verdict-outmatched = Insuffisant
remark-fumble = Critique à partir de { $threshold }
remark-critical-wins = Le critique l'emporte sur le score
remark-tie-fails = Il fallait faire moins que le score
remark-tie-succeeds = Égaler le score suffit à cette table

## House rules

field-tie_succeeds = Faire exactement le score réussit
field-automatic_from = Réussite automatique à partir de
field-base_score = Score de base d'une compétence
field-new_cross_loss = Points perdus par une compétence qui reçoit sa croix
field-ask_for_mishap = Demander au MJ la mésaventure de chaque échec critique
field-mishap_penalty = Malus d'une mésaventure
field-mishap_damage = PV perdus dans une mésaventure
field-thresholds_any_time = Un seuil s'achète même si le score n'est pas bloqué
field-gauge_step = PV ou PE gagnés pour 30 points de réserve
field-bare_hands = Arme de qui ne tient rien
field-catalogue = Compétences proposées
field-use = Usage
value-never = Jamais
value-general = Général
value-alertness = Discrétion ou repérage
value-first_aid = Soins
value-attack = Attaque
value-defence = Défense
