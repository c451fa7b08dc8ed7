"""Buttons, text boxes and scrolling pages, built on pygame-gui."""
