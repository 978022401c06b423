"""A learner's pages: lessons, rounds, progress, paper and their class."""
