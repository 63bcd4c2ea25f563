"""A host's own Jalapeños, and the cards that the table has switched off."""
