"""The one table that the bell, the clock, the bots and every phone play through."""
