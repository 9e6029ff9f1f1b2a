"""The binder on screen: pages that play, the picture on show, the journal and the shared display."""
