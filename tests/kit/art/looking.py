"""Ways to look at a picture as pygame draws it."""

import io
import re
from xml.etree import ElementTree

import pygame

_TAGS = {"svg", "g", "path"}
_ATTRIBUTES = {"viewBox", "width", "height", "d", "transform", "opacity", "fill", "stroke"} | {
    f"stroke-{what}" for what in ("width", "linecap", "linejoin")
}


def drawn(svg, width, height):
    return pygame.image.load_sized_svg(io.BytesIO(svg), (width, height))


def size(svg):
    root = ElementTree.fromstring(svg)
    return int(root.get("width")), int(root.get("height"))


def beyond_pygame(svg):
    """Whatever the picture uses that pygame would drop or draw wrongly."""
    found = set()
    for element in ElementTree.fromstring(svg).iter():
        found |= {element.tag.rpartition("}")[2]} - _TAGS
        found |= set(element.attrib) - _ATTRIBUTES
        paints = (element.get(key, "none") for key in ("fill", "stroke"))
        found |= {paint for paint in paints if not re.fullmatch("none|#[0-9A-F]{6}", paint)}
    return found


def coloured(surface, colour):
    """The mask of the solid pixels of one colour."""
    mask = pygame.mask.from_threshold(surface, colour, (6, 6, 6, 255))
    return mask.overlap_mask(pygame.mask.from_surface(surface, 250), (0, 0))


def contrast(one, other):
    """The WCAG contrast ratio of two colours."""
    dark, light = sorted(_luminance(pygame.Color(colour)) for colour in (one, other))
    return (light + 0.05) / (dark + 0.05)


def _luminance(colour):
    linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour.normalized[:3])
    return sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))
