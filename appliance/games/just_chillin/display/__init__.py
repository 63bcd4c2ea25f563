"""Just Chillin on the display."""
