"""Skills, mastery, and what to ask next."""
