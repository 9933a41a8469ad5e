"""Finding out why friends cannot connect."""
