"""The one authority at a table: seats, clocks, computers' turns and the record of moves."""
