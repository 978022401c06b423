"""The site: an app factory, shared page parts, and a thin blueprint for each part in `views`."""
