"""Discovery, the secure channel, and the loops that carry bytes."""
