"""One module or package for each screen. No scene decides a rule.

To add a screen:

1. Subclass `framed.FramedScene` for a whole screen, or `shell.dialogs.Overlay` for a panel over another.
2. In `build`, call `frame` or `open_panel`, and split the area that it returns (see `ui.widgets.layout`).
   Draw with `self.add`, make buttons with `self.form.button`, and use a `Page` for anything that scrolls.
3. Open it with `shell.go(YourScene(shell, ...))`, for example from a button in `menu.py`.
4. Visit it in tests/scenes/test_languages.py, which checks that its words fit in every language.

`build` runs again whenever the window's size, the theme or the language changes, so state belongs in
`__init__`. After changing that state, call `shell.rebuild`. `profiles.py` is a short example.
"""
