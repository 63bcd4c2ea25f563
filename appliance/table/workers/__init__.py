"""The threads and the process that act with nobody asking: the clock, the bots and the backup."""
