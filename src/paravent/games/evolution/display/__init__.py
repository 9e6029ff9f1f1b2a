"""The sheet, the stat block and the GM's screen."""
