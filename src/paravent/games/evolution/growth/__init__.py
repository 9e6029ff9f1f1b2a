"""Experience and Régressions."""
