"""Layout, and the buttons, text boxes and scrolling pages that are built on pygame-gui."""
