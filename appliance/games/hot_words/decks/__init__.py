"""The words and Jalapeños that come in the box."""
