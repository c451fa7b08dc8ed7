"""The window, the scene that is showing in it, and the dialogs that any scene can open."""
