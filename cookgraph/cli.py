"""The `cookgraph` command."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console

from cookgraph.model.errors import CookGraphError
from cookgraph.pipeline import CookGraph
from cookgraph.settings import load_settings

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False, help=__doc__)


@app.command()
def build(
    sources: Annotated[
        list[Path] | None, typer.Argument(help="Files and folders; none for the defaults.")
    ] = None,
) -> None:
    """Build the graph and its indexes."""
    from cookgraph.runtime import building

    building.build(load_settings(), sources or (), Console())


@app.command()
def ask(
    text: str,
    as_json: Annotated[bool, typer.Option("--json", help="Print the whole reply as JSON.")] = False,
    session: Annotated[str | None, typer.Option(help="The conversation to continue.")] = None,
    user: Annotated[str | None, typer.Option(help="Whose memory applies.")] = None,
) -> None:
    """Answer one message."""
    _ensure_built()
    with CookGraph.open() as cook:
        reply = cook.ask(text, session, user)
    if as_json:
        print(json.dumps(reply.to_dict(), ensure_ascii=False))
    elif sys.stdout.isatty():
        from rich.markdown import Markdown

        Console().print(Markdown(reply.text))
    else:
        print(reply.text)


@app.command()
def serve(
    host: Annotated[str | None, typer.Option(help="The address to listen on; loopback by default.")] = None,
    port: Annotated[int | None, typer.Option(min=1, max=65535)] = None,
    mcp: Annotated[bool, typer.Option("--mcp", help="Offer the API to MCP clients too.")] = False,
) -> None:
    """Serve the page. Builds first if nothing is built."""
    _ensure_built()
    from cookgraph.ui import server

    server.serve(load_settings(), host, port, mcp=mcp)


def _ensure_built() -> None:
    from cookgraph.graph.storage import current_name

    settings = load_settings()
    if current_name(settings.home) is None:
        from cookgraph.runtime import building

        building.ensure_built(settings, Console(stderr=True))


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # A pipe on Windows is not UTF-8 by default, and cannot carry Chinese.
        if hasattr(stream, "reconfigure") and not stream.isatty():
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        app()
    except CookGraphError as error:
        print(error, file=sys.stderr)
        sys.exit(1)
