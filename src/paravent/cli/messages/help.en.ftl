commands = Commands
flags = Options
games = Games
examples = Examples

help-paravent = The rules, the dice and the live table for your role-playing games.
    .usage = paravent [COMMAND] [OPTIONS]
    .details = With no command, Paravent opens the table in your browser.
    .examples =
        paravent
        paravent roll 4d6kh3
        paravent odds 2d6+3
        paravent check --help
help-serve = Opens the game table, and prints the GM's link.
    .usage = paravent serve [OPTIONS]
    .examples =
        paravent serve --lan
        paravent serve --port 9000 --data campaign --no-browser
help-roll = Rolls dice.
    .usage = paravent roll FORMULA [OPTIONS]
    .details = Put the formula in quotes if it holds any of * < > ( ) [ ] # or an exclamation mark.
    .examples =
        paravent roll 2d6 + 3
        paravent roll 4d6kh3 --dice 1,4,5,6
        paravent roll "2d6! + 1d4[fire]" --seed 7
help-odds = Works out the exact chance of each total of a formula.
    .usage = paravent odds FORMULA [OPTIONS]
    .examples =
        paravent odds 3d6
        paravent odds "5d10cs>=7" --json
help-check = Makes a check by a game's rules, and explains the result.
    .usage = paravent check GAME NAME=VALUE… [OPTIONS]
    .details = Each game has its own values: paravent check GAME --help lists them.
help-rules = Shows a game's rules, and where each comes from.
    .usage = paravent rules GAME [OPTIONS]
help-play = Plays scenarios, and checks what they expect.
    .usage = paravent play FILE… [OPTIONS]
    .details = A folder stands for all its .toml files. The exit status is 1 if a scenario fails.

flag-dice = The faces of your real dice, in the order rolled.
    .value = 2,3,4
flag-seed = A whole number: the same seed gives the same result.
    .value = N
flag-option = Sets one of the game's options. May be repeated.
    .value = NAME=VALUE
flag-port = The port to use, instead of the usual one.
    .value = N
flag-data = The folder to save tables in.
    .value = FOLDER
flag-lan = Opens the table to the phones on your network.
flag-no-browser = Does not open the browser.
flag-lang = The language of messages.
    .value = fr|en
flag-json = Writes the result as JSON, for a script.
flag-help = Shows this help.
flag-version = Shows Paravent's version, and whether its rules are compiled.

version-compiled = paravent { $number } (compiled)
version-plain = paravent { $number } (plain Python)

values-of = Values for { $game }
options-of-game = The game's options, with their usual values
value = { $label }: { $accepted }
required-value = { $label }: { $accepted } (required)
from-to = from { $low } to { $high }
true-or-false = true or false
one-of = { $choices }
any-words = some text
