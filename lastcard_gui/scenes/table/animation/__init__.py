"""The cards on the table, and the animations that show the host's events with them."""
