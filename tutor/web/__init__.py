"""The site: the app factory and what all pages share. A view parses, calls the product, and renders."""
