"""What pages and paper show."""
