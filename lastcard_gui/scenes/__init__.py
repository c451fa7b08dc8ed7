"""One module for each screen. No scene decides a rule."""
