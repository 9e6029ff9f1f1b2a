legend = { $mark } { $basis }
legend-ours = { $mark } { $basis }, en tout ou en partie
