"""A games night: a local game whose players hold their cards on their phones.

`server` takes the phones' connections in a thread, and queues what they send. Everything else runs in the
window's thread. `night` answers the phones, `party` knows who has come, `plan` sets up the next game, and
`connection` runs the host and gives the big screen its messages.
"""
