"""Starts the web server."""

import os
import sys
from contextlib import closing
from typing import Any

import gradio as gr
from starlette.middleware import Middleware
from starlette.middleware.body_limit import RequestBodyLimitMiddleware

from cookgraph.model.errors import CookGraphError
from cookgraph.runtime.services import Services
from cookgraph.runtime.turn import load_for_turns
from cookgraph.settings import ServerSettings, Settings
from cookgraph.system.garbage import collect_rarely
from cookgraph.text.phrases import plain
from cookgraph.ui.fragments import ASSETS, fragment
from cookgraph.ui.http.calls import Calls
from cookgraph.ui.http.guard import Guard
from cookgraph.ui.http.origin import on_space
from cookgraph.ui.http.routes import Gate, extra_routes
from cookgraph.ui.layout import build_app
from cookgraph.ui.theme import kitchen_theme
from cookgraph.ui.widgets import MAX_UPLOAD_MB

CALLS_PER_HANDLER = 32
THREADS = 64  # so that turns that wait for a model leave room for the other handlers
MAX_WAITING = 256
SESSIONS_IN_MEMORY = 500  # Gradio copies the whole page for each; conversations do not depend on them
MAX_BODY_BYTES = MAX_UPLOAD_MB * 2**20 * 3 // 2  # an upload in base64, and a little more


def launch(app: gr.Blocks, host: str, port: int | None, **options: Any) -> None:
    """With the settings that do not depend on the page. The benchmark's baseline has the same."""
    # After every call Gradio sums up all calls so far with pandas, for a monitoring page that is off here.
    os.environ.setdefault("GRADIO_ANALYTICS_CACHE_FREQUENCY", str(sys.maxsize))
    app.queue(default_concurrency_limit=CALLS_PER_HANDLER, max_size=MAX_WAITING)
    try:
        app.launch(
            server_name=f"[{host.strip('[]')}]" if ":" in host else host,
            server_port=port,
            max_threads=THREADS,
            state_session_capacity=SESSIONS_IN_MEMORY,
            footer_links=[],
            share=False,
            show_error=False,
            run_history=False,
            enable_monitoring=False,
            ssr_mode=False,
            pwa=False,
            quiet=True,
            prevent_thread_lock=True,
            **options,
        )
    except OSError as error:
        raise CookGraphError(plain("page.server.cannot_listen", host=host, port=port)) from error


def _login(settings: ServerSettings) -> tuple[str, str] | None:
    login = (settings.username, settings.password.get_secret_value())
    if any(login) and not all(login):
        raise CookGraphError(plain("page.server.half_login"))
    return login if all(login) else None


def serve(settings: Settings, host: str | None = None, port: int | None = None, mcp: bool = False) -> None:
    """Serve until interrupted. Without a port, the first free one from 7860 is taken."""
    host = host or ("0.0.0.0" if on_space() else "127.0.0.1")
    login = _login(settings.server)
    collect_rarely()
    with closing(Services.open(settings)) as services:
        # With a model, turns mostly wait, and their text is streamed and stopped from this process.
        if not settings.llm.enabled and (os.cpu_count() or 1) > 1:
            services.workers.start(settings.server.workers, settings, services.library)
        load_for_turns(services)
        services.library.warm_up()
        guard = Guard(settings.server, host, services.store.is_retired)
        calls = Calls(guard)
        app = build_app(services, guard, calls)
        middleware = [Middleware(Gate), Middleware(RequestBodyLimitMiddleware, max_body_size=MAX_BODY_BYTES)]
        launch(
            app,
            host,
            port,
            auth=login,
            auth_message=plain("page.server.login"),
            mcp_server=mcp,
            theme=kitchen_theme(),
            css_paths=sorted(ASSETS.glob("*.css")),
            head=fragment("widgets.head"),
            favicon_path=ASSETS / "icon.svg",
            app_kwargs={"routes": extra_routes(calls), "middleware": middleware},
        )
        print(plain("page.server.ready", url=app.local_url, mcp=mcp), flush=True)
        app.block_thread()
