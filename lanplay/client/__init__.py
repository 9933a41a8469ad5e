"""What a player is shown and may do, decided once for every face. No IO, clock or terminal."""
