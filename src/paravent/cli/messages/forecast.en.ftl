missing-sides = A forecast needs --side at least twice, as in --side "wolf*3" --side bear.
missing-foe = --foe is missing, with a sheet file or one of: { $known }.
one-kind-of-foe = --foe takes one kind of foe, with no number, and not “{ $given }”.
tactics-count = --tactics: give one for all sides, or one for each of the { $sides }, and not { $given }.
not-a-count = { $flag }: { $given } is not between 1 and { $most }.
not-a-risk = --risk: “{ $given }” is not a percentage under 100, such as 10.

numbered = { $name } { $number }
times = { $name } × { $count }
exact-chance = { $value }%
sampled-chance = { $value }% ± { $margin }
side = Side { $number }: { $fighters }
side-tactics = Tactics · { $tactics }
side-wins = Wins: { $chance }
side-mourns = At least one death: { $chance }
column-down = out of the fight
column-dead = dead
column-loss = health lost
draw = Draw: { $chance }
mean-rounds = Mean length in rounds: { $rounds }
solved = These chances are exact.
sampled = Fights played: { $fights }. Each ± is a 95% interval, in points. To repeat: --seed { $seed }
so-far = side 1 wins: { $chance }
trying = foes: { $count }
column-foes = foes
column-win = party wins
danger-death = risk of a death
danger-defeat = risk of defeat
proposal = For a risk of at most { $limit }: { $name } × { $count }.
one-too-many = Even one ({ $name }) takes the risk past { $limit }.
intervals = Each ± is a 95% interval, in points. To repeat: --seed { $seed }

help-forecast = Works out how a fight will go.
    .usage = paravent forecast GAME --side FIGHTERS --side FIGHTERS [OPTIONS]
    .details = A fighter is the name of a ready-made one, or a sheet file. Ctrl+C cancels.
    .examples =
        paravent forecast simulacres --side "wolf*3,bear" --side lion
        paravent forecast virrouge --side nahia.toml --side "pillard*2" --tactics sensible,plain
help-balance = Finds how many foes a party can face at a given risk.
    .usage = paravent balance GAME --foe NAME [OPTIONS]
    .examples =
        paravent balance imputrescibles --foe zombie
        paravent balance simulacres --party ines,malo --foe wolf --danger defeat --risk 25

flag-side = The fighters of one side. Give it once for each side.
    .value = FIGHTERS
flag-tactics = sensible (the default), gang or plain: one for all sides, or one for each.
    .value = NAME[,NAME…]
flag-fights = Plays this many fights, even where an exact answer is possible.
    .value = N
flag-workers = How many processes to use. By default, one for each core.
    .value = N
flag-party = The party. By default, the ready-made characters.
    .value = FIGHTERS
flag-foe = The kind of foe: a ready-made one, or a sheet file.
    .value = NAME
flag-risk = The highest risk to accept, as a percentage. By default, 10.
    .value = N
flag-danger = What is risked: a death in the party (the default), or its defeat.
    .value = death|defeat
likely-defeat = { $count ->
    [0] Even alone, this foe ({ $name }) would likely win.
   *[other] { $name } × { $count }: with one more, the party would likely lose.
}
