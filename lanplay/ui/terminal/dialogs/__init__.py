"""One drawing for every panel, and one for every question."""
