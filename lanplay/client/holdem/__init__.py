"""Hold'em, as a player sees and plays it."""
