"""Past rounds: listing them, stepping through one, and exporting."""
