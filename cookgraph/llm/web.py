"""Web search, through the user's SearXNG or else ddgs."""

import json
import time
from collections.abc import Iterable
from typing import Any
from urllib.parse import quote, urlsplit

from cookgraph.llm.errors import WebUnavailable
from cookgraph.llm.urls import is_http, is_loopback
from cookgraph.model.web import WebHit
from cookgraph.settings import WebSettings
from cookgraph.system.deadline import within
from cookgraph.text.normalize import printable
from cookgraph.text.phrases import plain

__all__ = ["WebHit", "WebUnavailable", "search_web"]

MAX_HITS = 5
MAX_QUERY = 200
MAX_TITLE = 100
MAX_SNIPPET = 300
MAX_URL = 1000
_MAX_RESPONSE_BYTES = 2_000_000
_DDGS_ROUNDS = 3  # its timeout applies to each round of engines
_DDGS_NOTHING_FOUND = "No results found"
_URL_PUNCTUATION = "%/:?#@&=+,;!"  # all else is percent-encoded, so that a link cannot end early in Markdown

_Hits = tuple[WebHit, ...]


def search_web(query: str, settings: WebSettings) -> _Hits:
    """Empty when nothing is found. Titles and snippets are strangers' text: escape them for display."""
    if settings.mode == "off":
        raise _unavailable("disabled")
    if not (words := _line(query)[:MAX_QUERY]):
        return ()
    seconds, url = settings.deadline_seconds, settings.searxng_url.strip()
    try:
        return within(seconds, lambda: _searxng(words, url, seconds) if url else _ddgs(words, seconds))
    except TimeoutError:
        raise _unavailable("searxng_timeout" if url else "timeout") from None


def _searxng(query: str, base_url: str, seconds: float) -> _Hits:
    try:
        answer = json.loads(_searxng_response(query, base_url, seconds))
    except (ValueError, RecursionError):
        answer = None
    if not isinstance(answer, dict) or not isinstance(answer.get("results"), list):
        raise _unavailable("searxng_not_json")
    if not answer["results"] and answer.get("unresponsive_engines"):
        raise _unavailable("searxng_engines")
    return _hits(answer["results"], snippet_key="content", url_key="url")


def _searxng_response(query: str, base_url: str, seconds: float) -> bytes:
    import httpx

    if not is_http(base_url):
        raise _unavailable("searxng_unreachable")
    deadline = time.monotonic() + seconds
    body = b""
    try:
        with httpx.stream(
            "GET",
            base_url.rstrip("/").removesuffix("/search") + "/search",
            params={"q": query, "format": "json", "language": "zh-CN"},
            # SearXNG's limiter turns away a client that names no language.
            headers={"Accept-Language": "zh-CN,zh;q=0.9"},
            timeout=seconds,
            trust_env=not is_loopback(base_url),
        ) as response:
            if response.status_code == 403:
                raise _unavailable("searxng_forbidden")
            if response.status_code != 200:
                raise _unavailable("searxng_status", status=response.status_code)
            for chunk in response.iter_bytes():
                body += chunk
                if time.monotonic() > deadline:
                    raise TimeoutError
                if len(body) > _MAX_RESPONSE_BYTES:
                    raise _unavailable("searxng_not_json")
    except (httpx.TimeoutException, TimeoutError):
        raise _unavailable("searxng_timeout") from None
    except (httpx.HTTPError, httpx.InvalidURL, ImportError, OSError, ValueError):  # the last three: proxies
        raise _unavailable("searxng_unreachable") from None
    return body


def _ddgs(query: str, seconds: float) -> _Hits:
    from ddgs import DDGS

    try:
        search = DDGS(timeout=max(1, int(seconds / _DDGS_ROUNDS)))
        results = search.text(query, region="cn-zh", max_results=MAX_HITS)
    except Exception as error:  # its HTTP library's errors come through unwrapped
        if str(error).startswith(_DDGS_NOTHING_FOUND):
            return ()
        raise _unavailable("ddgs") from None
    return _hits(results, snippet_key="body", url_key="href")


def _hits(results: Iterable[Any], *, snippet_key: str, url_key: str) -> _Hits:
    hits: dict[str, WebHit] = {}
    for result in results:
        if isinstance(result, dict) and (url := _link(result.get(url_key))):
            title = _shortened(_line(result.get("title")) or urlsplit(url).netloc, MAX_TITLE)
            hits.setdefault(url, WebHit(title, _shortened(_line(result.get(snippet_key)), MAX_SNIPPET), url))
    return tuple(hits.values())[:MAX_HITS]


def _link(value: object) -> str | None:
    # A name before an @ can make a link look like another site's.
    if not isinstance(value, str) or not is_http(value) or "@" in urlsplit(value).netloc:
        return None
    url = quote(value.strip(), safe=_URL_PUNCTUATION)
    return url if len(url) <= MAX_URL and is_http(url) else None


def _line(value: object) -> str:
    return " ".join(printable(value).split()) if isinstance(value, str) else ""


def _shortened(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"


def _unavailable(reason: str, **values: object) -> WebUnavailable:
    return WebUnavailable(plain(f"llm.web.{reason}", **values))
