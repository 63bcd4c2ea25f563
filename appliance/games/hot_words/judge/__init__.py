"""Judging what is typed: guesses against the answer, and clues against the Jalapeños."""
