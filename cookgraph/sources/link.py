"""Fetching the page behind a link that the owner gave."""

import ipaddress
import socket
import time

import httpx

from cookgraph.model.errors import CookGraphError
from cookgraph.sources.limits import LINK_SECONDS, MAX_PAGE_MEGABYTES, MEGABYTE
from cookgraph.system.deadline import within
from cookgraph.text.phrases import plain

_MOST_REDIRECTS = 5
_HEADERS = {"User-Agent": "Mozilla/5.0 (compatible; CookGraph)", "Accept-Encoding": "identity"}


def fetch_page(address: str, seconds: float = LINK_SECONDS) -> tuple[str, bytes]:
    """The address that the link leads to, and its content. Raises CookGraphError."""
    try:
        return within(seconds, lambda: _follow(httpx.URL(address), time.monotonic() + seconds))
    except (TimeoutError, httpx.TimeoutException):
        raise CookGraphError(plain("sources.link_timeout", seconds=seconds)) from None
    except (httpx.HTTPError, httpx.InvalidURL, OSError, UnicodeError):
        raise CookGraphError(plain("sources.link_failed")) from None


def is_public(ip: str) -> bool:
    address = ipaddress.ip_address(ip)
    return (getattr(address, "ipv4_mapped", None) or address).is_global


def _follow(url: httpx.URL, deadline: float) -> tuple[str, bytes]:
    left_home = False
    for _ in range(_MOST_REDIRECTS + 1):
        if url.scheme not in ("http", "https") or not url.host:
            raise CookGraphError(plain("sources.link_scheme"))
        host = url.raw_host.decode("ascii")
        found = sorted(socket.getaddrinfo(host, None, type=socket.SOCK_STREAM), key=lambda each: each[0])
        ip = str(found[0][4][0])
        if left_home and not is_public(ip):
            raise CookGraphError(plain("sources.link_private"))
        left_home = is_public(ip)
        # By the address that was checked, so that a second look-up cannot give another.
        with (
            httpx.Client(timeout=max(deadline - time.monotonic(), 0.01), trust_env=False) as client,
            client.stream(
                "GET",
                url.copy_with(host=ip),
                headers={**_HEADERS, "Host": url.netloc.decode("ascii")},
                extensions={"sni_hostname": host},
            ) as response,
        ):
            if not response.has_redirect_location:
                return str(url.copy_with(userinfo=b"", query=None, fragment=None)), _body(response, deadline)
            url = url.join(response.headers["Location"])
    raise CookGraphError(plain("sources.link_failed"))


def _body(response: httpx.Response, deadline: float) -> bytes:
    if not response.is_success:
        raise CookGraphError(plain("sources.link_status", status=response.status_code))
    body = bytearray()
    for chunk in response.iter_bytes():
        body += chunk
        if len(body) > MAX_PAGE_MEGABYTES * MEGABYTE:
            raise CookGraphError(plain("sources.link_too_large", megabytes=MAX_PAGE_MEGABYTES))
        if time.monotonic() > deadline:
            raise TimeoutError
    return bytes(body)
