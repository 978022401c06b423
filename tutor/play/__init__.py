"""Real games: who sits at the table, whose move it is, and the sums that a player owes."""
