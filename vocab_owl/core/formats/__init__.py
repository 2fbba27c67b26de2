"""Files that leave or enter the database."""
