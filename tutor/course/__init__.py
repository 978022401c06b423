"""Lesson files: parsing, blocks, scenarios and the checker."""
