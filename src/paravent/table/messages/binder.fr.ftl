## Pages and images

no-such-page = Cette page n'existe pas, ou ne vous a pas été donnée.
no-such-image = Cette image n'existe pas, ou ne vous a pas été montrée.
image-is-lost = Le fichier de cette image manque dans le dossier des données. Ajoutez-la de nouveau.
page-has-changed = « { $title } » a été modifiée entre-temps. Repartez de son texte actuel.
page-too-long = « { $title } » dépasse { $most } caractères : coupez-la en plusieurs pages.
too-many-pages = Un classeur compte au plus { $most } pages.
too-many-images = Un classeur compte au plus { $most } images, pour { $megabytes } Mo en tout.
too-many-portraits = Vous avez déjà envoyé { $most } images. Demandez au MJ d'ajouter celle-ci.
image-too-large = Une image pèse au plus { $megabytes } Mo.
too-many-pixels = Une image compte au plus { $millions } millions de pixels.
not-an-image = Ce fichier n'est pas une image lisible. Enregistrez-la en JPEG, PNG ou WebP.
lost-pages = { $count ->
    [one] une page écrite ou modifiée
   *[other] { $count } pages écrites ou modifiées
}
lost-images = { $count ->
    [one] une image
   *[other] { $count } images
}

## Vaults

not-a-vault = Ce fichier n'est pas un zip lisible, ou il est incomplet.
empty-vault = Il n'y a là ni page Markdown ni image.
vault-is-locked = Ce zip est protégé par un mot de passe, ou compressé d'une façon inhabituelle. Refaites un zip ordinaire.
vault-too-large = Un coffre pèse au plus { $megabytes } Mo.
vault-unpacks-too-far = Une fois décompressé, un coffre pèse au plus { $megabytes } Mo, dont { $text } Mo de texte.
vault-has-too-many = Un coffre compte au plus { $most } fichiers.
vault-has-too-much = Un coffre compte au plus { $pages } pages et { $images } images.
path-leads-outside = Ce zip nomme un fichier hors de lui-même : { $file }. Rien n'a été importé.
file-left-out = « { $file } » est laissé de côté. { $cause }
path-too-long = Son nom est trop long.
neither-page-nor-image = Ce n'est ni une page Markdown ni une image.
both-are-kept = « { $title } » a changé ici et dans le coffre. Celle du coffre arrive à côté, sous le nom « { $twin } ».

## The story

page-or-image = Donnez soit une page, soit une image.
title-share-page = Document : { $title }
title-share-image = Image montrée
title-for = { $what } · pour { $who }
title-unshare-page = Repris aux joueurs : { $title }
title-unshare-image = Image reprise aux joueurs
title-take-down = Image rangée
title-pin-place = Repère sur l'image : { $place }
title-portrait = Portrait · { $who }
title-say = { $author }
title-whisper = { $author } → { $to }
title-pin-line = Pour le récit
title-pin-secret = Pour le récit, en secret
title-counter = { $name } : { $count }
title-drop-counter = Compteur retiré : { $name }
no-such-counter = Aucun compteur ne s'appelle « { $name } ».
too-many-counters = Une table compte au plus { $most } compteurs.
title-remind = Rappel · { $moment }
title-forget = Rappel retiré
reminder = Rappel : { $words }
reminder-is-past = Ce moment est déjà passé. L'horloge indique : { $now }.
too-many-reminders = Pas plus de { $most } rappels à venir.
nobody-to-fight = Aucun héros n'est en état de se battre.
recap-falls = { $who } : { $state }
recap-shared-gain = { $who } : { $gain }
recap-each = chacun
recap-handed-out = Document remis : { $link }
recap-falls-heading = Ils sont tombés
recap-gains-heading = Ce qui a été gagné
gm-as-author = Le MJ
