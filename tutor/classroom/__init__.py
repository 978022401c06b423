"""Classes, assignments, live activities and reports."""
