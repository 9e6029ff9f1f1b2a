"""Points d'aventure."""
