"""The lines of the log."""

import pytest

from lastcard_gui.engine import events
from lastcard_gui.engine.games import rules_for
from lastcard_gui.text.commentary import log_line
from lastcard_gui.text.i18n import ENGLISH


@pytest.mark.parametrize("names", [("You", "Ada"), ("Ada", "You")])
@pytest.mark.parametrize(
    "event",
    [
        events.Caught(0, 1),
        events.Challenged(0, 1, was_bluff=True),
        events.Challenged(0, 1, was_bluff=False),
        events.HandsPassed(sources=(1, 0), hands=((), ())),
    ],
)
def test_you_never_stands_in_the_middle_of_a_line(event, names):
    assert " You" not in log_line(ENGLISH, event, names, rules_for("wildfour", 2, {}))
