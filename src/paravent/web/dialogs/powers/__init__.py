"""Writing powers and conditions with no syntax: their list, and the form of one."""
