"""No-limit Texas Hold'em."""
