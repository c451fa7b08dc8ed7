"""The Chromium on PATH, driven by Playwright, for the web page's tests and benchmarks."""

import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager

from playwright.sync_api import Browser, BrowserContext, sync_playwright

_PROGRAMS = ("chromium", "chromium-browser", "google-chrome")
_FLAGS = (
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
    "--host-resolver-rules=MAP table.test 127.0.0.1",
)


@contextmanager
def chromium() -> Iterator[Browser]:
    """In this browser, table.test is a name for loopback."""
    program = next(filter(None, map(shutil.which, _PROGRAMS)), None)
    if not program:
        raise FileNotFoundError("Chromium is not on PATH. On Debian: sudo apt install chromium")
    with (
        sync_playwright() as playwright,
        closing(playwright.chromium.launch(executable_path=program, args=_FLAGS)) as browser,
    ):
        yield browser


def new_device(
    browser: Browser,
    size: tuple[int, int] = (390, 844),
    locale: str = "en-GB",
    touch: bool = True,
    scale: int = 1,
    reduced_motion: bool = False,
) -> BrowserContext:
    """A phone, or a laptop without `touch`, with its own storage and an empty cache."""
    return browser.new_context(
        viewport={"width": size[0], "height": size[1]},
        device_scale_factor=scale,
        locale=locale,
        has_touch=touch,
        is_mobile=touch,
        reduced_motion="reduce" if reduced_motion else "no-preference",
        ignore_https_errors=True,  # the tests' certificates are their own
    )
