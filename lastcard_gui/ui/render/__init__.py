"""Drawing: shapes, text, motion, and the canvas that repaints only what has changed."""
