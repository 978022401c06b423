"""The rules of the game, as values. Standard library only."""
