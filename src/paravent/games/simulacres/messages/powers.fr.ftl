## Powers

declares-power = { $who } se prépare : { $name }.
how-hard-to-resist-power = { $attempt } : comment résister ?
points-of = { $points } { $pool }
column-total = MR { $margin } + dés = { $total }, à lire en { $columns }.
    .veiled = La MR s'ajoute aux dés.
roll-healing = Soins
not-columns = « { $given } » ne se lit pas dans la table des dégâts. Écrivez une colonne de A à K, comme [D], [A-3] ou [F]PV et [B]PS.
