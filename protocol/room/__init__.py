"""The host's side of the conversation. Start at room.py; state.py says who owns what."""
