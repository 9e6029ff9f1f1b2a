field-sent_back = Change asked for
sent-back = The GM asks for a change: “{ $comment }”
sent-back-no-more = The GM no longer asks for a change.
title-revised = Sheet corrected · { $who }
already-approved = The GM has already accepted this sheet. Ask them to change it.
