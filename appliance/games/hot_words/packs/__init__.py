"""What people bring of their own: word packs and Jalapeños."""
