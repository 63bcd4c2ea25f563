"""Hot Words on the display."""
