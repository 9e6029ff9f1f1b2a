missing-sides = Une prévision demande au moins deux --side, par exemple --side "loup*3" --side ours.
missing-foe = Il manque --foe, avec un fichier de fiche ou un nom parmi : { $known }.
one-kind-of-foe = --foe attend une seule sorte d'adversaire, sans nombre, et non « { $given } ».
tactics-count = --tactics : donnez-en une pour tous les camps, ou une pour chacun des { $sides }, et non { $given }.
not-a-count = { $flag } : { $given } n'est pas entre 1 et { $most }.
not-a-risk = --risk : « { $given } » n'est pas un pourcentage inférieur à 100, comme 10.

numbered = { $name } { $number }
times = { $name } × { $count }
exact-chance = { $value } %
sampled-chance = { $value } % ± { $margin }
side = Camp { $number } : { $fighters }
side-tactics = Tactique · { $tactics }
side-wins = Victoire : { $chance }
side-mourns = Au moins un mort : { $chance }
column-down = hors de combat
column-dead = mort
column-loss = santé perdue
draw = Match nul : { $chance }
mean-rounds = Durée moyenne, en tours : { $rounds }
solved = Ces chances sont exactes.
sampled = Combats joués : { $fights }. Chaque ± est un intervalle à 95 %, en points. Pour refaire ce calcul : --seed { $seed }
so-far = victoire du camp 1 : { $chance }
trying = adversaires : { $count }
column-foes = adversaires
column-win = victoire du groupe
danger-death = risque d'un mort
danger-defeat = risque de défaite
proposal = Pour un risque d'au plus { $limit } : { $name } × { $count }.
one-too-many = Un seul adversaire ({ $name }) porte déjà le risque au-delà de { $limit }.
intervals = Chaque ± est un intervalle à 95 %, en points. Pour refaire ce calcul : --seed { $seed }

help-forecast = Prévoit l'issue d'un combat.
    .usage = paravent forecast JEU --side COMBATTANTS --side COMBATTANTS [OPTIONS]
    .details = Un combattant est le nom d'un personnage tout prêt, ou un fichier de fiche. Ctrl+C annule.
    .examples =
        paravent forecast simulacres --side "loup*3,ours" --side lion
        paravent forecast virrouge --side nahia.toml --side "pillard*2" --tactics sensible,plain
help-balance = Cherche combien d'adversaires un groupe peut affronter pour un risque donné.
    .usage = paravent balance JEU --foe NOM [OPTIONS]
    .examples =
        paravent balance imputrescibles --foe zombie
        paravent balance simulacres --party ines,malo --foe loup --danger defeat --risk 25

flag-side = Les combattants d'un camp. À donner une fois par camp.
    .value = COMBATTANTS
flag-tactics = sensible (avisée, par défaut), gang (en meute) ou plain (simple) : une pour tous les camps, ou une pour chacun.
    .value = NOM[,NOM…]
flag-fights = Joue ce nombre de combats, même si un calcul exact est possible.
    .value = N
flag-workers = Le nombre de processus. Par défaut, un par cœur.
    .value = N
flag-party = Le groupe. Par défaut, les personnages tout prêts.
    .value = COMBATTANTS
flag-foe = La sorte d'adversaire : un nom tout prêt, ou un fichier de fiche.
    .value = NOM
flag-risk = Le plus grand risque accepté, en pourcentage. Par défaut, 10.
    .value = N
flag-danger = Ce que l'on risque : un mort dans le groupe (par défaut), ou sa défaite.
    .value = death|defeat
likely-defeat = { $count ->
    [0] Même seul, cet adversaire ({ $name }) l'emporterait sans doute.
   *[other] { $name } × { $count } : avec un de plus, le groupe perdrait sans doute.
}
