"""What the sheets may look up, as `brought`."""
