"""The one authority at a table: seats, clocks, computers' turns and the record of moves.

`host` takes the requests in `messages` and returns messages. It leaves moves to `submissions` and the passing
of time to `timekeeping`, and keeps what it knows in `state`. A screen reaches it only through a `Connection`,
whether that is a game at this computer, a lesson, a replay or a server.
"""
