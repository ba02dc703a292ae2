"""The large-print widgets of which the panels are made."""
