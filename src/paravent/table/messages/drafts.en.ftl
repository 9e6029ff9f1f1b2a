field-sent_back = Change asked for
title-revised = Sheet corrected · { $who }
already-approved = The GM has already accepted this sheet. Ask them to change it.
