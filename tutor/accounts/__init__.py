"""Who people are: teachers, pupils, and how each signs in."""
