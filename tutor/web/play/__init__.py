"""Games, their reviews, and the coach."""
