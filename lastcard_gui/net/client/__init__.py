"""A player's side of online play: the connection to a server, and the latest state that it has sent."""
