"""Everything that the game says. Each function takes the `Language` to say it in.

A function binds `_ = language.gettext`, and a table marks its strings with `N_`, so that Babel can extract
them. Only `local` knows the language of this computer.
"""
