## Actions that wait

withdrawn = Action withdrawn. { $cause }
is-gone = { $who } is no longer here.
has-fallen = { $who } can no longer act: { $health }.
fights-no-more = { $who } is no longer fighting.
situation-changed = The situation changed while it waited.
no-answer = { $who } did not answer.

## Second thoughts

and-more = and { $count } more
taken-back = Taken back by the GM

## Health

health-changed = { $who }: { $changes }
health-turns = { $before } → { $after }
gauge-moves = { $gauge } { $before } → { $after }
out-of = { $value }/{ $maximum }

## Money and gear

title-self-service = Players write down the money and gear that they find
title-gm-provides = Only the GM gives money and gear
gm-provides = At this table, it is the GM who gives money and gear.
secret-effect = { $effect } (GM only)
