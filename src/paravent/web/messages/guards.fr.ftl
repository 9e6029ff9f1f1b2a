unknown-host = Paravent ne répond pas au nom « { $host } ». Utilisez l'adresse IP de son ordinateur, ou démarrez-le avec --public-url suivi de cette adresse.
bad-public-url = --public-url attend une adresse sans chemin, comme https://table.example.org, et non « { $given } ».
too-many-commands = Trop d'actions d'un coup. Réessayez dans un instant.
too-many-joins = Trop d'arrivées d'un coup à cette table. Réessayez dans un instant.
too-many-printouts = Trop de PDF demandés d'un coup. Réessayez dans un instant.
too-many-screens = Cette place est déjà ouverte sur { $most } écrans. Fermez-en un.
server-full = Trop d'écrans sont reliés à ce Paravent. Réessayez plus tard.
