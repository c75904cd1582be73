"""A model hub on loopback that accepts connections and never answers."""

import socketserver
import threading
from contextlib import contextmanager, suppress

from cookgraph.settings import EmbeddingSettings

ABSENT, FALLBACK = "cookgraph-tests/absent", EmbeddingSettings().fallback_model


class _Silent(socketserver.BaseRequestHandler):
    def handle(self):
        self.server.called.set()
        with suppress(ConnectionError):
            while self.request.recv(4096):
                pass
        self.server.hung_up.set()


@contextmanager
def stalled_hub():
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), _Silent) as hub:
        hub.daemon_threads, hub.called, hub.hung_up = True, threading.Event(), threading.Event()
        hub.environment = {
            "HF_ENDPOINT": f"http://127.0.0.1:{hub.server_address[1]}",
            "HF_HUB_OFFLINE": "0",
            "no_proxy": "127.0.0.1",
        }
        threading.Thread(target=hub.serve_forever, daemon=True).start()
        try:
            yield hub
        finally:
            hub.shutdown()
