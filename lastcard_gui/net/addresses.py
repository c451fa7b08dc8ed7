"""Servers' addresses, tables' codes, and the links that hold both."""

import ipaddress
import re
import secrets
from typing import NamedTuple
from urllib.parse import urlsplit

import ifaddr

from ..text.local import _
from .protocol import PORT

CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # leaves out those that are easily confused
CODE_LENGTH = 6

_IS_SECURE = {"lastcard": False, "ws": False, "http": False, "lastcards": True, "wss": True, "https": True}
_LINK = re.compile(r"(?:lastcard|http)s?://[^\s?#<>]*[^\W_]", re.IGNORECASE)  # without any query or fragment


class Address(NamedTuple):
    host: str
    port: int
    is_secure: bool
    path: str = ""  # for a server behind a reverse proxy

    @staticmethod
    def parse(text: str) -> "Address":
        """Raises ValueError with a message for the player.

        An internet name with no scheme is taken to use TLS.
        """
        text = text.strip()
        try:
            parts = urlsplit(text if "://" in text else f"//{text}")
            host, port = parts.hostname or "", parts.port
            is_secure = _IS_SECURE[parts.scheme] if parts.scheme else not _is_local_name(host)
            if not re.fullmatch(r"[\w.:%-]+", host) or not re.fullmatch(r"[\w/.~-]*", parts.path, re.ASCII):
                raise ValueError(text)
            host.encode("idna")
        except (ValueError, KeyError):
            raise ValueError(_("That is not a server’s address.")) from None
        return Address(host, port or (443 if is_secure else PORT), is_secure, parts.path.rstrip("/"))

    def url(self, scheme: str = "lastcard") -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        port = "" if self.is_secure and self.port == 443 else f":{self.port}"
        return f"{scheme}{'s' if self.is_secure else ''}://{host}{port}{self.path}"

    def link(self, code: str) -> str:
        return f"{self.url()}/{code}"

    def web_link(self, code: str = "") -> str:
        """The link that opens a table in a browser, or the front page if there is no code."""
        return f"{self.url('http')}/{code}"


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _letter in range(CODE_LENGTH))


def normalise_code(text: str) -> str:
    return re.sub(r"[\s-]", "", text).upper()


def parse_invitation(text: str, server: str) -> tuple[Address, str]:
    """The address and table code in a link, even one inside a message.

    A bare code is taken to be on `server`.
    """
    links = [link for link in _LINK.findall(text) if _is_code(link.rpartition("/")[2])]
    text = max(links, key=_likeness_to_invitation, default=text)
    where, slash, code = text.strip().rstrip("/").rpartition("/")
    if not _is_code(code):
        raise ValueError(_("An invitation is a link, or a code of six letters and digits."))
    if not (slash or server.strip()):
        raise ValueError(_("A code needs its server. Give the server’s address, or use the whole link."))
    address = Address.parse(where if slash else server)
    if where.lower().startswith("http://") and not urlsplit(where).port:  # a browser leaves out port 80
        address = address._replace(port=80)
    return address, normalise_code(code)


def _likeness_to_invitation(link: str) -> tuple[bool, bool]:
    """A message may have links to other things, and some of those end in a word that could be a code."""
    return link.lower().startswith("lastcard"), link.rpartition("/")[2].isupper()


def _is_code(text: str) -> bool:
    code = normalise_code(text)
    return len(code) == CODE_LENGTH and {*code} <= {*CODE_LETTERS}


def own_addresses(ip_version: int = 4) -> list[str]:
    """This computer's addresses, with those most likely to be on the home network first."""
    listed = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
    found = (ipaddress.ip_address(each if isinstance(each, str) else each[0]) for each in listed)
    usable = [
        str(ip) for ip in found if ip.version == ip_version and not (ip.is_loopback or ip.is_link_local)
    ]
    usable.sort(key=lambda each: (not each.startswith("192.168."), not each.startswith("10.")))
    return usable or ["127.0.0.1" if ip_version == 4 else "::1"]


def is_loopback(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost"
    return bool((getattr(address, "ipv4_mapped", None) or address).is_loopback)


def _is_local_name(host: str) -> bool:
    return "." not in host or host.endswith(".local") or host.replace(".", "").isdigit()
