"""The big screen of a games night, which shows the table to everyone and holds nobody's hand.

`evening` leads from the lobby to each game and back. `scene` is the table, placed by `layout`, with
`turn_line` in its middle. `pages` has the scores and the result, which move on by themselves.
"""
