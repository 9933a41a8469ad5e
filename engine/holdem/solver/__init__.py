"""Solves a street of betting for whole ranges. It needs numpy, so import it only to think."""
