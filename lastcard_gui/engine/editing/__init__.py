"""Changes to a game, as the editor offers them. Each takes a valid `GameFile` and returns a valid one.

- `powers` has the things that a card can be made to do, and `titles` what the table calls them.
- `cards` changes what a card does, and `table` changes the rest of the game.
- `mending` repairs whatever depended on the thing that was changed, and `switches` makes sure that a switch
  does not hide it.
- `choosing` sets one house rule together with any that it needs.

A change that cannot be made raises a `Fault`, whose words are meant for a player.
"""
