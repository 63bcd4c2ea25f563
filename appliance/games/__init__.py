"""Pure rules: a state, a move and the game time go in, and a state comes out."""
