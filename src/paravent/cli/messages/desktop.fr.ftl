already-running = Paravent tourne déjà. Sa page s'ouvre dans votre navigateur :
cannot-start =
    Paravent n'a pas pu démarrer.

    { $cause }
no-free-port = Aucun de ses ports n'est libre ({ $ports }). Fermez le programme qui les occupe, ou redémarrez l'ordinateur.
no-browser-opened =
    Paravent tourne, mais n'a pas pu ouvrir votre navigateur. Ouvrez-le à cette adresse (Ctrl+C copie ce message) :

    { $link }
restore-offer =
    Le fichier de vos tables est abîmé ou absent : { $file }

    Reprendre à la sauvegarde du { $when } ? Ce qui a été joué depuis n'y figure pas. Aucun fichier ne sera effacé.
