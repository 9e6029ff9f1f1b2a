"""What a seat can ask of a table: each command's shape, beside its handler."""
