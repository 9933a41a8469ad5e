"""Everything that touches the world: commands, network, files and screens."""

__version__ = "0.1.0"
