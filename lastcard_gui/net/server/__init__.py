"""The server, whether it is run by `lastcard serve` or inside a player's game.

A message arrives in `sockets` and goes to `server`, which passes it to `room_requests` (for a table),
`organiser` (for tournaments) or `accounts`. Replies are sent through the `Guest`. Requests for the web page's
files are answered in `http_requests`.
"""
