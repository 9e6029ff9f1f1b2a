#!/bin/sh
# Double-click to play. Its window stays open after a failure, so that the cause can be read.
"$(dirname -- "$0")/run" && exit
printf '\n%s\n%s\n' 'Appuyez sur Entrée pour fermer cette fenêtre.' 'Press Enter to close this window.' >&2
read -r _
exit 1
