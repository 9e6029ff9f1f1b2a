"""PV and PE, and getting better."""
