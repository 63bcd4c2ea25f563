"""Hot Words, the word game."""
