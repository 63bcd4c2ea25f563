"""What finished games add up to: standings, seasons, records and the regulars."""
