"""Serving HTTP: waitress, the event streams, and the guard against strangers."""
