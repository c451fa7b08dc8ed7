"""Online play: the protocol, and a package for each end of it."""
