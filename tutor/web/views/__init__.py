"""A view parses its request, calls the product, and renders."""
