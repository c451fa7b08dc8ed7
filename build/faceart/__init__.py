"""The drawings of the faces in assets/faces."""
