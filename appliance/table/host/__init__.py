"""The host's lines are made here, as messages. The display only says them."""
