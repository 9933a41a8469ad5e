"""The page that phones open, and the tunnel behind it."""
