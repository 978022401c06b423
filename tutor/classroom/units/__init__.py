"""Teaching units: weeks of lessons for a class, each unit written as Markdown."""
