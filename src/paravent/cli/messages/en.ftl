## A refused command line

unknown-command = There is no command “{ $name }”. The commands are: { $known }.
misspelt-command = There is no command “{ $name }”. Did you mean “{ $guess }”?
command-comes-first = The command comes before its options: start with paravent { $name }.
unknown-flag = There is no option “{ $flag }” here. The options are: { $known }.
misspelt-flag = There is no option “{ $flag }” here. Did you mean “{ $guess }”?
unknown-language = --lang: “{ $given }” is not offered. The languages are: { $known }.
flag-needs-value = A value is missing after { $flag }.
flag-takes-no-value = { $flag } takes no value, but was given “{ $given }”.
unexpected-words = “{ $words }” is not expected here.
repeated = “{ $name }” is given twice.
not-an-integer = { $flag }: “{ $given }” is not a whole number.
not-a-face = --dice, die { $position }: “{ $given }” is not a whole number. Write, for example, --dice 2,3,4.
not-a-pair = “{ $given }” should be written NAME=VALUE, with no space.
not-a-port = --port: { $given } is not between 0 and { $highest }.
missing-game = The name of the game is missing. The games are { $known }.
missing-file = The file or folder of scenarios to play is missing.
no-scenario = This folder holds no scenario (.toml file).
in-file = { $file }: { $problem }
system-error = The system refused the operation ({ $cause }).
see-help = For help: { $program } --help

## Rolls and odds

comparison-true = 1 (true)
comparison-false = 0 (false)
sum-is-compared = The sum is what is compared: 1 if true, 0 if not. To count dice, write, for example, 4d6cs>=5.
column-total = total
column-chance = chance
column-at-least = at least
span = { $low } to { $high }
mean = Mean: { $mean }
remainder = The longest runs of explosions are left out: the remainder is at most one chance in 10^{ $power }.
chance = Chance of success: { $chance }

## Scenarios

played =
    { $passed ->
        [one] { $passed } scenario passed
       *[other] { $passed } scenarios passed
    }{ $failed ->
        [0] .
       *[other] , { $failed } failed.
    }

## The table

ready = Paravent is ready. Enjoy your game!
gm-link = Here is the GM's link. Keep it to yourself, as it gives access to everything:
this-computer-only = For now, only this computer can reach it. The invite panel can open the table to the phones on your network.
on-the-network = Phones join the table with the QR code in the invite panel. On your network, Paravent answers at:
no-network = No local network was found. Connect this computer to the same Wi-Fi as the phones.
saved-in = Your tables are saved in { $folder }
how-to-stop = Leave this window open while you play. Ctrl+C stops Paravent.
