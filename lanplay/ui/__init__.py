"""Faces, which draw the client's models and send its intents."""
