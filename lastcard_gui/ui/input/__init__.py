"""Turns what a device reports into the actions that scenes handle."""
