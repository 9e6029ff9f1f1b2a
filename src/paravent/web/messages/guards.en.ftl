unknown-host = Paravent does not answer to the name “{ $host }”. Use its computer's IP address, or start it with --public-url followed by this address.
bad-public-url = --public-url takes an address with no path, such as https://table.example.org, not “{ $given }”.
too-many-commands = Too many actions at once. Try again in a moment.
too-many-joins = Too many people are joining this table at once. Try again in a moment.
too-many-printouts = Too many PDFs asked for at once. Try again in a moment.
too-many-screens = This seat is already open on { $most } screens. Close one.
server-full = Too many screens are connected to this Paravent. Try again later.
