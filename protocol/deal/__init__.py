"""A deal: its shuffle, the round that is played from it, and its audit."""
