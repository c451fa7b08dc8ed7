"""The parts of the table that only ¡Última! has: melds, chips and betting."""
