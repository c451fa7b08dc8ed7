"""The dates that have a deal, and how a record names one."""

import re
import time
from datetime import date

FIRST_DAY, LAST_DAY = date(1900, 1, 1), date(2999, 12, 31)
PREFIX = "daily/"


def today() -> date:
    """The date on this computer's clock, in its time zone."""
    if hasattr(time, "tzset"):  # without it, the zone stays as it was when the program started
        time.tzset()
    return min(max(date.today(), FIRST_DAY), LAST_DAY)


def parse_day(text: str) -> date:
    """Raises ValueError, with a message for the command line."""
    if not re.fullmatch(r"\d{4}-\d{2}-\d{2}", text, re.ASCII):
        raise ValueError(f"must be a date written as YYYY-MM-DD, such as {today()}, not {text!r}")
    try:
        day = date.fromisoformat(text)
    except ValueError:
        raise ValueError(f"there is no such date as {text}; the order is YYYY-MM-DD") from None
    if not FIRST_DAY <= day <= LAST_DAY:
        raise ValueError(f"must be a date from {FIRST_DAY} to {LAST_DAY}, not {text}")
    return day


def challenge_for(day: date) -> str:
    return f"{PREFIX}{day}"


def day_of(challenge: str) -> date | None:
    """The date in a `Setup.challenge`, or None if it names no daily deal."""
    try:
        return parse_day(challenge.removeprefix(PREFIX)) if challenge.startswith(PREFIX) else None
    except ValueError:
        return None
