"""What the table shows for special cards, for what passes between players, and for the end of a hand."""
