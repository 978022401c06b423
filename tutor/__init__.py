"""Yahtzee Tutor. The modules are internal; docs/api.md names the public surface."""
