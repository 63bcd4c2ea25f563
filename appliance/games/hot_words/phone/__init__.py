"""The game on the phones: templates, style and scripts."""
