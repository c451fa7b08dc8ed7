"""A server as a phone on its network sees it."""

from typing import NamedTuple

from lastcard_gui.net.addresses import Address

# Browsers treat 127.0.0.1 as secure, which would hide what plain http lacks, so the page is loaded by name.
HOST = "table.test"


class Site(NamedTuple):
    address: Address  # for desktop players

    def url(self, code=""):
        return self.address._replace(host=HOST).web_link(code)
