"""A player's side of online play: the connection to a server, and what the server has said."""
