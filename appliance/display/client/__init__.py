"""The display's ties to the outside: the table's HTTP, the window and its input."""
