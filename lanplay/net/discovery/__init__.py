"""Finding rooms and players nearby, by mDNS."""
