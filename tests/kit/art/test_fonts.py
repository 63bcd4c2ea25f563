import pygame

from appliance.kit.art.fonts import text_font, title_font


def test_pygame_opens_the_three_typefaces():
    pygame.font.init()
    title, plain, bold = (pygame.Font(path, 40) for path in (title_font(), text_font(), text_font(bold=True)))
    assert title.name == "Fredoka One"
    assert plain.name.startswith("Source Sans Pro")
    assert bold.size("Dinner Bell")[0] > plain.size("Dinner Bell")[0]
