"""The secure channel: TLS, then proof of the room's code and of the player's key."""
