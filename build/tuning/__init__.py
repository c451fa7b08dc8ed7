"""Finds the weights that the computers play by."""
