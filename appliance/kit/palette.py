"""The colours that the display, the phones and the pictures share."""

GROUND = "#1E1210"
PANEL = "#33201A"
CREAM = "#FFF4DF"
FLAME = "#FF6B1A"
MUTED = "#CDB09A"
INK = "#24120D"

SUITS = {"yellow": "#FFC530", "red": "#E2362B", "green": "#2FA85A", "black": "#2B2633"}
# Harissa, Salsa Verde, Mango Fire and Blue Blaze, each light enough to be text on PANEL.
TEAMS = ("#FF4F3E", "#55C648", "#FFB524", "#4DB2FF")
HEATS = {"mild": "#7BCF4A", "medium": "#FFB020", "hot": "#FF5540", "ghost": "#D9CCFF"}

# Materials, for the pictures.
WHITE = "#FFFFFF"
GOLD = "#FFC530"
BRASS = "#E8921A"
CHILI = "#D42A20"
LEAF = "#6DBE3B"
STEEL = "#CFD6DD"
GLASS = "#CDEBE4"
WOOD = "#B9763C"
POOL = "#1FA9B8"
TOAST = "#F7DDAE"


def blend(colour: str, other: str, share: float) -> str:
    """`colour` with a share, from 0 to 1, of `other` stirred in."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex().upper()
