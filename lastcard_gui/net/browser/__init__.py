"""Stands between a web page, which knows no rule, and the server or games night at which it plays."""
