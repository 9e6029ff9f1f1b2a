"""How a rule meets dice, people and the log: at a table, in a forecast, or for the odds on a button."""
