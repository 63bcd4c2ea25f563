"""The machine that the table runs on: its network, its power and its watchdog."""
