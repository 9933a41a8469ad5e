"""A room around its table: commands, settings, news and trouble."""
