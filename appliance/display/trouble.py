"""Why the display cannot do what was asked. Importing this does not load pygame."""


class DisplayTrouble(Exception):
    """One sentence for whoever ran the command."""
