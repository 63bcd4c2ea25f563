"""Where a finger or the mouse has pressed."""

import pygame

from appliance.kit.display.pictures import Size

# SDL's name for a finger that it has made up from a mouse or a trackpad.
_MOUSE_AS_FINGER = -1


def pressed_at(event: pygame.Event, screen: Size, rotation: int) -> tuple[float, float] | None:
    """The place in the upright picture, if this is a press.

    Under KMSDRM a touch is only a finger event. On a desktop a mouse event comes too, and is left out.
    """
    wide, tall = screen
    if event.type == pygame.FINGERDOWN and getattr(event, "touch_id", 0) != _MOUSE_AS_FINGER:
        x, y = event.x * wide, event.y * tall
    elif event.type == pygame.MOUSEBUTTONDOWN and event.button == 1 and not getattr(event, "touch", False):
        x, y = event.pos
    else:
        return None
    return {90: (y, wide - x), 180: (wide - x, tall - y), 270: (tall - y, x)}.get(rotation, (x, y))
