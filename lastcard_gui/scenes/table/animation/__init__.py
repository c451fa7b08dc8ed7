"""The cards on the table, and the playing out of the host's events on them."""
