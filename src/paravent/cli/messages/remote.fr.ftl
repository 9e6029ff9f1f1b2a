flag-public-url = L'adresse de la table sur Internet, derrière un proxy. Les invitations l'utilisent.
    .value = URL
public-gm-link = Depuis un autre ordinateur, le lien du MJ est :
flag-address = Ouvre la table sur cette adresse de l'ordinateur, même si c'est celle d'un VPN ou une adresse publique.
    .value = IP
