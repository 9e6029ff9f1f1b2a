"""Who is at the table: frozen as it is stored, and as the working copy that rules change."""
