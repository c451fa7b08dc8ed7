"""What is kept of the daily deals: each profile's first tries, and the games that `expert` has played."""
