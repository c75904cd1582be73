"""The baseline server: python -m bench.trivial PORT. Its one handler returns what it was sent."""

import json
import sys

import gradio as gr
from gradio.events import api

from cookgraph.ui.server import CALLS_PER_HANDLER, MAX_WAITING, THREADS


def ask(text: str, session_id: str, user_id: str) -> str:
    return json.dumps({"kind": "chat", "text": text, "dishes": []})


if __name__ == "__main__":
    with gr.Blocks(analytics_enabled=False) as app:
        api(ask, api_name="ask", queue=False)
    app.queue(default_concurrency_limit=CALLS_PER_HANDLER, max_size=MAX_WAITING)
    app.launch(server_name="127.0.0.1", server_port=int(sys.argv[1]), max_threads=THREADS, ssr_mode=False)
