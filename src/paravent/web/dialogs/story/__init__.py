"""The dialogs of the binder and of the story."""
