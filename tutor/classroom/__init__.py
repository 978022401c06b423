"""Teachers, classes, rosters, assignments, live rounds and reports."""
