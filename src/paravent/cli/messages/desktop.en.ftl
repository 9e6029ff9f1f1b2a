already-running = Paravent is already running. Its page opens in your browser:
cannot-start =
    Paravent could not start.

    { $cause }
no-free-port = None of its ports is free ({ $ports }). Close the program that holds them, or restart the computer.
no-browser-opened =
    Paravent is running, but could not open your browser. Open it at this address (Ctrl+C copies this message):

    { $link }
restore-offer =
    The file of your tables is damaged or missing: { $file }

    Go back to the backup of { $when }? What was played since is not in it. No file will be erased.
