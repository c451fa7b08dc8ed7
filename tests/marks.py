"""Marks for parametrised tests."""

import pytest


def slow_except(quick, values):
    """The values as parameters, all marked as slow but the one that stays in the quick run."""
    return [value if value == quick else pytest.param(value, marks=pytest.mark.slow) for value in values]
