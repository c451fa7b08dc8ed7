"""Marks the engine's English for translation, which happens where it is shown."""


def N_(message: str) -> str:
    return message
