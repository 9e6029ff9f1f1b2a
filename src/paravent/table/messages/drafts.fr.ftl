field-sent_back = Correction demandée
title-revised = Fiche corrigée · { $who }
already-approved = Le MJ a déjà accepté cette fiche. Demandez-lui de la modifier.
