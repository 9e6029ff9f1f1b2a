power-added = { $row } joins the list. { $sentence }
power-changed = { $row } changes. Before: { $before } Now: { $after }
power-given = { $who } gains the power “{ $name }”.
power-taken = { $who } loses the power “{ $name }”.
holds-no-powers = The sheet of { $who } cannot hold a power.
in-the-bestiary = { $name } (bestiary)
