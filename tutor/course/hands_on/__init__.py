"""Blocks in which the learner does a strategy by hand, a move at a time, and then gives the total."""
