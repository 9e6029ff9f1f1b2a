"""Lists of equipment, powers and creatures, as people type them from a book."""
