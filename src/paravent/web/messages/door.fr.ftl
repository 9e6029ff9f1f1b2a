not-our-address = La table ne peut pas s'ouvrir sur { $address }. Adresses possibles : { $known }.
