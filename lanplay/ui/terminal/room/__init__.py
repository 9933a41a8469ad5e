"""The lobby, and the frame round a table."""
