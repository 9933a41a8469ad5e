"""The conversation between a room and its players, as state machines with no IO."""
