power-unlisted = This power is not in this table's rules, so it does nothing.
