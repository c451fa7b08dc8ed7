"""Makes the files that players download. `build/package.py` runs it."""
