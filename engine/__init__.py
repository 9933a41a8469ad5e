"""The rules of the games. No IO, clock, threads or global randomness."""
