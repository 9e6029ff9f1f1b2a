flag-public-url = L'adresse de la table sur Internet, derrière un proxy. Les invitations l'utilisent.
    .value = URL
public-gm-link = Depuis un autre ordinateur, le lien du MJ est :
