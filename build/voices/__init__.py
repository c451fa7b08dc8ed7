"""The parts of build/make_voices.py: what is said, the synthesiser, and the checks on what it made."""
