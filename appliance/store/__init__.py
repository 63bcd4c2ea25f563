"""The database: its copies, recovery and migrations, and the backup that an owner downloads."""
