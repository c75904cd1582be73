"""Checks on web addresses."""

import ipaddress
from urllib.parse import urlsplit


def is_http(url: str) -> bool:
    try:
        parts = urlsplit(url)
        valid = parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False
    return valid and url.isprintable() and " " not in parts.netloc


def is_loopback(url: str) -> bool:
    """Whether the address is this computer, which a proxy elsewhere cannot reach."""
    host = urlsplit(url).hostname or ""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified
