forecast = Forecast
forecast-this = Who will win?
forecast-against = The party against
foes-at-the-table = the NPCs at the table, or type others
forecast-limits = The forecast starts from the table's sheets, wounds and rules. Fighters spread out over their foes, unless they gang up. Nobody flees or gives up, and hidden fighters fight in the open. The side left standing tends its dying; nobody tends the losers'. After 200 rounds it is a draw.
not-played = Not played by this forecast
side-plays = { $side }: { $tactics }
plays-sensible = sensible
plays-plain = plain
party-wins = The party wins
side-wins = Victory · { $side }
danger-death = At least one death
danger-defeat = Defeat
draw = Draw
mean-length = Rounds, on average
length-plot = Length of the fight, in rounds
end-state = State at the end
mean-loss = Mean loss
severity-well = Well
severity-hurt = Hurt
severity-grave = Grave
severity-down = Down
severity-dead = Dead
give-or-take = ± { $points }
exact = Worked out exactly.
sampled = { $fights } fights simulated: within { $points } points (95% confidence).
fights-each = { $fights } fights simulated for each option; 95% intervals.
computing = Working it out…
forecast-failed = The forecast failed. The table is not affected.
stop = Stop
start-again = Start again
balance = Balance it for me
pick-a-foe = Pick a kind of foe: Paravent will say how many to use.
bad-risk = The risk is a whole percentage, from 0 to 99.
risk-at-most = Risk accepted, at most
proposal = { $count ->
    [0] Even alone, this foe passes that risk.
   *[other] Proposal: { $count } × { $name }
}
advice = Best move?
play-it = Play
too-close = The options in bold are as good as each other, within the uncertainty.
plays-gang = ganging up
forecast-with = Joined by
more-foes = more foes, if any come
go-back = Back
add-and-fight = Add and fight
likely-defeat = { $count ->
    [0] Even alone, this foe would likely win.
   *[other] With one more, the party would likely lose.
}
encounter-taken = An encounter is already called “{ $name }”: choose another name, or replace it.
replace-encounter = Replace the encounter “{ $name }”?
replace-it = Replace
show-all-removed = Show all { $count } removed
