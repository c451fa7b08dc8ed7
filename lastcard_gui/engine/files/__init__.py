"""Games as files that people can read and edit. docs/own-games.md describes the format."""
