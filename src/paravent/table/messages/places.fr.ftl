title-places = Lieux : { $places }
title-no-places = Plus de lieux
title-way-opens = Le passage s'ouvre : { $one } – { $other }
title-way-closes = Le passage se ferme : { $one } – { $other }
place-renamed = « { $was } » s'appelle maintenant « { $now } ».
way-open = { $one } – { $other } : ouvert.
way-closed = { $one } – { $other } : fermé.
place-is-gone = { $who } se retrouverait dans « { $place } », qui ne serait plus un lieu. Changez plutôt les lieux, ou qui s'y trouve.
