"""A teacher's pages, and the projector."""
