"""Hold'em's table."""
