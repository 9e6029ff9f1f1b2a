"""Making a Doppelganger, in either edition."""
