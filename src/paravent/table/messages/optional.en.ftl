no-creation = This game has no guided creation: copy a sheet in, or import one.
