"""How the shedding games are played. ¡Última! builds on the same parts, in `games/ultima`."""
