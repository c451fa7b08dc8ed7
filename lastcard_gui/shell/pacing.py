"""When each frame begins, so that frames come evenly and as often as the display shows them."""

USUAL_RATE = 60
_SLOWEST_RATE = 20  # SDL reports 0 for a rate that it cannot find, and Windows reports 1 for "the default"
# Television rates such as 59.94 are a thousandth under a whole number, and SDL rounds them down.
_ROUNDED_DOWN = (23, 29, 47, 59, 119, 143, 239)


def frame_seconds(refresh_rate: int) -> float:
    """The time between frames on a display whose rate SDL reports as `refresh_rate`."""
    if refresh_rate < _SLOWEST_RATE:
        return 1 / USUAL_RATE
    return 1.001 / (refresh_rate + 1) if refresh_rate in _ROUNDED_DOWN else 1 / refresh_rate


class FramePacer:
    """Counts each frame from when the last was due, since every sleep overruns a little."""

    def __init__(self) -> None:
        self._due = 0.0

    def seconds_to_wait(self, begun: float, now: float, interval: float) -> float:
        """How long to sleep at `now`, after a frame that started at `begun`."""
        # After a rest or a slow frame the count starts afresh, since hurrying to catch up would show.
        is_on_time = abs(begun - self._due) < interval / 2
        self._due = (self._due if is_on_time else begun) + interval
        return max(0.0, self._due - now)
