"""A passe d'armes, from the declarations to the wounds."""
