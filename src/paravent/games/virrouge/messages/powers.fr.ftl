rule-natures = « Physique » et « énergie » sont aussi des étiquettes : un état peut ne valoir que contre l'une des deux. Sur une arme ou un pouvoir, elles disent quelle protection compte ; si les deux y sont, c'est l'énergie. Les dégâts d'un pouvoir sont physiques par défaut, et touchent le torse. Ceux qui visent les PE s'arrêtent à 0.
    .title = Les natures comme étiquettes
rule-devices = Un appareil donne son pouvoir à qui le porte, et ses utilisations le suivent dans un troc. Un pouvoir se paie en PE sans jamais entamer les PV, et y résister ne coûte rien. Les attaques supplémentaires sont gratuites. Les appareils, les créatures et les états proposés sont de Paravent, pas de l'auteur.
    .title = Appareils et créatures

field-power = Pouvoir qu'il donne
gives-power = pouvoir : { $power }
helps-and-gives = { $helps } · { $gives }
secret-device-listed = { $item } donne un pouvoir secret, or les joueurs lisent la liste d'équipement. Retirez-lui ce pouvoir dans la liste, et donnez-le-lui sur la fiche de son porteur
