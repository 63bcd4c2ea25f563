"""Just Chillin, the card game."""
