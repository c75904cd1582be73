"""A scripted SearXNG on loopback.

    with FakeSearch([result("title", "snippet", "https://example.org/a")], [], Status(403)) as server:
        search_web("...", server.settings())  # or set the variables in server.environment
        server.queries

A reply is a list of results, a dict (the whole JSON answer), a fault (Status, Hang, Drip, Raw, HTML_PAGE,
INVALID_JSON, ENGINES_DOWN), or a function from the request to one of these.
"""

import json

from cookgraph.settings import WebSettings
from tests.llm.loopback import HTML_PAGE, INVALID_JSON, Drip, Hang, Raw, ScriptedServer, Status

__all__ = [
    "ENGINES_DOWN",
    "HTML_PAGE",
    "INVALID_JSON",
    "Drip",
    "FakeSearch",
    "Hang",
    "Raw",
    "Status",
    "result",
]

ENGINES_DOWN = {"results": [], "unresponsive_engines": [["duckduckgo", "timeout"]]}


def result(title, snippet, url):
    return {"title": title, "content": snippet, "url": url}


class FakeSearch(ScriptedServer):
    @property
    def url(self):
        return self.origin

    @property
    def environment(self):
        return {"COOKGRAPH_WEB__MODE": "ask", "COOKGRAPH_WEB__SEARXNG_URL": self.url}

    @property
    def queries(self):
        return [request.query["q"] for request in self.requests]

    def settings(self, **changes):
        return WebSettings(**{"searxng_url": self.url, **changes})

    def objection(self, request):
        if request.path != "/search":
            return Status(404)
        return None if request.query.get("format") == "json" else HTML_PAGE

    def answer(self, handler, request, reply):
        whole = reply if isinstance(reply, dict) else {"results": reply, "unresponsive_engines": []}
        handler.send_whole(json.dumps(whole))
