"""The passing light and movement of a moment, and the tokens that it leaves at a seat."""
