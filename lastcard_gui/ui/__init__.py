"""What every screen is drawn with: art, sprites, widgets and sound."""
