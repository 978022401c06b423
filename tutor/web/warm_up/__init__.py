"""Warm-ups for a whole class at one projector. They need no account."""
