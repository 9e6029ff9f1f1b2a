## Inviting a distant player

invite-where = Où sont les joueurs ?
invite-near = Sur place
invite-far = À distance
invite-far-how = Envoyez ce lien à vos joueurs, où qu'ils soient. Ils n'ont rien à installer.
copy-text = Copier
copy-link = Copier le lien
text-copied = Copié
public-url-fixed = Paravent a été démarré avec l'adresse publique { $address } : il la garde jusqu'à son arrêt.

## The route

tunnel-what = Un tunnel gratuit de Cloudflare prête à la table une adresse sur Internet, sans compte. Cloudflare peut lire ce qui y passe, et ne garantit pas le service.
tunnel-from-here = Le tunnel s'ouvre depuis l'ordinateur où tourne Paravent : passez par « Inviter » sur celui-ci.
tunnel-install = La première fois, installez le tunnel
tunnel-install-windows = Ouvrez le menu Démarrer, tapez « PowerShell », puis Entrée. Collez cette ligne (Ctrl+V), puis Entrée, et acceptez ce qui est demandé. À la fin, fermez la fenêtre.
tunnel-install-macos = Appuyez sur ⌘+Espace, tapez « Terminal », puis Entrée. Collez cette ligne (⌘+V), puis Entrée.
tunnel-install-linux = Ouvrez l'application Terminal. Collez cette ligne (Ctrl+Maj+V), puis Entrée.
tunnel-run = À chaque partie, lancez-le
tunnel-run-windows = Dans une nouvelle fenêtre PowerShell, collez cette ligne, puis Entrée. Laissez-la ouverte toute la partie.
tunnel-run-elsewhere = Dans le Terminal, collez cette ligne, puis Entrée. Laissez la fenêtre ouverte toute la partie.
tunnel-paste = Collez ici son adresse
tunnel-paste-how = Elle s'affiche dans un cadre, et finit par trycloudflare.com : remontez un peu s'il le faut. Sélectionnez-la à la souris, avec ou sans le cadre, et copiez-la ({ $keys }).
tunnel-copy-windows = Ctrl+C
tunnel-copy-macos = ⌘+C
tunnel-copy-linux = Ctrl+Maj+C
tunnel-open = Ouvrir à distance
no-tunnel-address = Ce texte ne contient pas l'adresse du tunnel. Copiez celle du cadre : elle commence par https:// et finit par trycloudflare.com.

## Once it is open

tunnel-is-open = La table est ouverte sur Internet.
tunnel-close = Fermer à distance
tunnel-trouble = Si ça ne marche pas
tunnel-trouble-install = « winget » ou « cloudflared » n'est pas reconnu : fermez la fenêtre et ouvrez-en une autre. Si winget manque, installez « Programme d'installation d'application » depuis le Microsoft Store.
tunnel-trouble-box = Aucun cadre ne s'affiche : vérifiez la connexion à Internet, puis relancez la ligne. Un réseau d'école ou d'entreprise peut bloquer le tunnel.
tunnel-trouble-slow = Le lien ne s'ouvre pas : une adresse neuve met parfois un moment à répondre. Vérifiez que la fenêtre du tunnel est restée ouverte.
tunnel-trouble-moved = Le tunnel a été relancé : son adresse a changé. Fermez à distance, collez la nouvelle, et renvoyez le lien. Chaque joueur y touche « C'est moi » pour retrouver sa place.
