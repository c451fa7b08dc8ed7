"""Makes a server's seeds, codes and tokens the same in every run."""

from itertools import count, cycle


def fix_chance(monkeypatch):
    seeds, tokens, ids, letters = count(2**100), count(), count(1), cycle("ABCDEFGHJKMNPQRSTUVWXYZ")
    monkeypatch.setattr("secrets.randbits", lambda bits: next(seeds))
    monkeypatch.setattr("secrets.choice", lambda choices: next(letters))
    monkeypatch.setattr("secrets.token_urlsafe", lambda size: f"token-{next(tokens)}")
    monkeypatch.setattr("secrets.token_hex", lambda size: f"{next(ids):0{2 * size}x}")
