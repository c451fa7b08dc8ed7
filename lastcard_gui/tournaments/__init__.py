"""Leagues and knockouts: who meets whom, and who is ahead. Nothing here uses pygame or sockets."""
