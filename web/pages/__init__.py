"""Drawing the phone page from its templates."""
