"""Class lists: a file's table, the guess at its columns, and enrolling."""
