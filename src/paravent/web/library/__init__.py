"""The libraries: their screen, their API, and the dialogs that they bring to the tables."""
