"""The drawing of the tour's map."""
