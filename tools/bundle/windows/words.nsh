; What the installer says.

LangString Welcome ${LANG_FRENCH} "Paravent s’installe pour votre compte Windows, sans Internet ni droits d’administrateur.$\n$\nSi vous avez déjà des tables, vous les retrouverez telles quelles.$\n$\nC’est un logiciel libre, sous licence MIT. Les licences de ses composants sont installées avec lui, dans licences.txt."
LangString Welcome ${LANG_ENGLISH} "Paravent installs for your Windows account, with no internet and no administrator’s rights.$\n$\nIf you already have tables, you will find them as they are.$\n$\nIt is free software, under the MIT licence. The licences of its parts are installed with it, in licences.txt."

LangString Installed ${LANG_FRENCH} "Paravent est installé"
LangString Installed ${LANG_ENGLISH} "Paravent is installed"

LangString HowToPlay ${LANG_FRENCH} "Vous le trouverez dans le menu Démarrer. Il s’ouvre dans votre navigateur.$\n$\nPour l’arrêter, choisissez « Quitter Paravent » dans le menu de sa page."
LangString HowToPlay ${LANG_ENGLISH} "You will find it in the Start menu. It opens in your browser.$\n$\nTo stop it, choose “Quit Paravent” in the menu of its page."

LangString Open ${LANG_FRENCH} "Ouvrir Paravent"
LangString Open ${LANG_ENGLISH} "Open Paravent"

LangString TablesStay ${LANG_FRENCH} "Paravent va être désinstallé. Vos tables et leurs sauvegardes restent sur cet ordinateur : vous les retrouverez si vous le réinstallez."
LangString TablesStay ${LANG_ENGLISH} "Paravent will be uninstalled. Your tables and their backups stay on this computer: you will find them if you install it again."

LangString WillStop ${LANG_FRENCH} "Paravent est en marche. Il va sauvegarder vos tables, puis s’arrêter."
LangString WillStop ${LANG_ENGLISH} "Paravent is running. It will back up your tables, then stop."

LangString Stopping ${LANG_FRENCH} "Arrêt de Paravent…"
LangString Stopping ${LANG_ENGLISH} "Stopping Paravent…"

LangString Working ${LANG_FRENCH} "Un instant…"
LangString Working ${LANG_ENGLISH} "One moment…"

LangString StillRuns ${LANG_FRENCH} "Paravent ne s’est pas arrêté. Fermez ses fenêtres, ou choisissez « Quitter Paravent » dans le menu de sa page, puis recommencez."
LangString StillRuns ${LANG_ENGLISH} "Paravent has not stopped. Close its windows, or choose “Quit Paravent” in the menu of its page, then retry."

LangString NothingChanged ${LANG_FRENCH} "Rien n’a été modifié."
LangString NothingChanged ${LANG_ENGLISH} "Nothing was changed."

LangString TooOld ${LANG_FRENCH} "Paravent a besoin de Windows 10 ou 11."
LangString TooOld ${LANG_ENGLISH} "Paravent needs Windows 10 or 11."
