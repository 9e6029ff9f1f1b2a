legend = { $mark } { $basis }
legend-ours = { $mark } { $basis }, wholly or in part
