"""The one place where the table, the phones, the bell and the display are plugged together."""
