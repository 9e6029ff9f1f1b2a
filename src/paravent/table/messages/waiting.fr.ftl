## Actions that wait

withdrawn = Action retirée. { $cause }
is-gone = { $who } n'est plus là.
has-fallen = { $who } ne peut plus agir : { $health }.
fights-no-more = { $who } ne se bat plus.
situation-changed = La situation a changé pendant l'attente.
no-answer = { $who } n'a pas répondu.

## Second thoughts

and-more = et { $count } de plus
taken-back = Repris par le MJ

## Health

health-changed = { $who } : { $changes }
health-turns = { $before } → { $after }
gauge-moves = { $gauge } { $before } → { $after }
out-of = { $value }/{ $maximum }

## Money and gear

title-self-service = Les joueurs notent eux-mêmes l'argent et le matériel qu'ils trouvent
title-gm-provides = Seul le MJ donne de l'argent et du matériel
gm-provides = À cette table, c'est le MJ qui donne l'argent et le matériel.
secret-effect = { $effect } (MJ seul)
