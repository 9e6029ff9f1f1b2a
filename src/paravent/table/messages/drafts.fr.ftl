field-sent_back = Correction demandée
sent-back = Le MJ demande une correction : « { $comment } »
sent-back-no-more = Le MJ ne demande plus de correction.
title-revised = Fiche corrigée · { $who }
already-approved = Le MJ a déjà accepté cette fiche. Demandez-lui de la modifier.
