"""What a host keeps track of: the game so far, who has each seat, the clocks, and the chance to interrupt."""
