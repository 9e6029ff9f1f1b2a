not-our-address = La table ne peut pas s'ouvrir sur { $address }. Adresses possibles : { $known }.

## The local network

lan-is-closed = Le réseau local est fermé : les téléphones ne peuvent pas y joindre la table.
lan-gone = La table ne répond plus à l'adresse { $address } : cet ordinateur a peut-être changé de réseau.
lan-status = réseau fermé
lan-see = Voir le réseau
lan-close = Fermer au réseau local
lan-elsewhere = Ou sur une autre adresse
lan-only-virtual = Aucun Wi-Fi n'a été trouvé. Il reste ces adresses
lan-move-question = Changer d'adresse ? Les joueurs devront scanner le nouveau code, et toucher « C'est moi ».
virtual-adapter = { $name }, VPN ou réseau virtuel

## Seats

renew-question = Renouveler l'invitation ? L'ancienne ne marchera plus, ni les codes de changement d'appareil en attente. Les joueurs présents restent.
handover-question = Couper l'accès de { $name }, et afficher un code pour son autre appareil ?
remove-question = Exclure { $name } ? Son accès est coupé tout de suite. Ses notes restent avec sa place, que vous pourrez lui rendre.
show-handover = Voir son code
former-players = Joueurs exclus
readmit = Lui rendre sa place
handover-costs-a-seat = Cet appareil tient déjà la place de { $held }. Il la perdra s'il prend celle de { $name }.
keep-my-seat = Garder la place de { $name }

## Asking for one's own seat

already-a-player = Déjà à cette table ?
it-is-me = C'est moi, { $name }
former-seat = Il y a déjà eu une place au nom de { $name }. Si c'est la vôtre, le MJ peut vous la rendre avec vos notes. Sinon, continuez ci-dessous.
knock-waiting = Le MJ voit que vous demandez la place de { $name }. Donnez-lui ce code : la table s'ouvrira dès qu'il aura accepté.
knock-give-up = Annuler la demande
knock-refused = Le MJ a refusé votre demande.
knock-at-the-door = { $name } demande à reprendre sa place sur un autre appareil, qui affiche le code
knock-still-online = Son appareil actuel est encore en ligne, et perdra la place.
knock-was-removed = Vous avez exclu cette personne.
let-in = Accepter
turn-away = Refuser
