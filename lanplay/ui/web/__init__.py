"""The browser seat. The page is in src/; the rest runs in the guests' process."""
