"""The host's side of the conversation."""
