"""Conditions and powers: data of the house rules, which act through the doors that every game uses."""
