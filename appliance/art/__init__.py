"""The palette, the fonts and every picture, as SVG that browsers and pygame draw alike."""
