"""All that a game may import, and the only public Python package: see docs/adding-a-game.md.

game       the one object that describes a game
rules      moves, notes, views and outcomes: the types that pure rules are made of
messages   sentences for players, in their own language
lines      what the host says
options, text, teams, lesson, shelf, spreadsheet
pen, palette, art   for pictures, which are SVG
display    the tools for scenes (this one loads pygame)
phone      what a game's templates and routes are given
commands   what a game's own commands need
conformance, testing   the tests that every game must pass, and supplies for its own
"""
