"""The baseline server: python -m bench.trivial PORT. Its one handler returns what it was sent.

Gradio is launched by the function that launches CookGraph's, so both have the same settings.
"""

import json
import sys

import gradio as gr
from gradio.events import api

from cookgraph.system.garbage import collect_rarely
from cookgraph.ui.server import launch


def ask(text: str, session_id: str, user_id: str) -> str:
    return json.dumps({"kind": "chat", "text": text, "dishes": []})


if __name__ == "__main__":
    collect_rarely()
    with gr.Blocks(analytics_enabled=False) as app:
        api(ask, api_name="ask", queue=False)
    launch(app, "127.0.0.1", int(sys.argv[1]))
    print(app.local_url, flush=True)
    app.block_thread()
