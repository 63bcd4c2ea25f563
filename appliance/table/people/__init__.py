"""Who is at the table, and on which phone."""
