"""Each change of format after the first: a module with `apply(db)`, run in the order of the names."""
