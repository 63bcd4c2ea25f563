"""What each phone and screen may see of the table."""
