"""Turns the pointer and the keys into whole moves."""
