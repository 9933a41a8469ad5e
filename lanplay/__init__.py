"""Everything that touches the world: commands, network, files and screens."""
