"""Online play.

`server` carries the `protocol` to the `hall`, whose `room`s each hold a host, and whose `organiser` runs the
tournaments; those three have no I/O but their `store`. A player's `visit` talks through a `link`.
"""
