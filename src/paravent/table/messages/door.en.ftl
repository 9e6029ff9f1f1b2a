name-taken = Someone at this table is already called “{ $name }”. If that is you, tap “It's me”; if not, pick another name.
namesake-seated = Another seat now has the name { $name }. Remove that one first.
too-many-knocks = Too many requests are waiting for the GM. Tell them, then try again.
no-such-knock = This request no longer waits for an answer.
too-many-seats = { $most } seats have already been taken from your connection. Ask the GM to free one.
