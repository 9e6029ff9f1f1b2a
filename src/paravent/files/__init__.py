"""Characters, house rules and catalogues as files that people can read."""
