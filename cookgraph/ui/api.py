"""The published endpoints, for HTTP and MCP clients. Each returns a JSON string."""

import inspect
import json
from collections.abc import Callable
from typing import Any

import gradio as gr

from cookgraph.model.errors import CookGraphError
from cookgraph.pipeline import CookGraph
from cookgraph.runtime.services import Services
from cookgraph.text.phrases import plain
from cookgraph.tools.graph_tools import GRAPH_TOOLS, GraphTool, ToolContext
from cookgraph.ui.guard import Guard


def publish(services: Services, cook: CookGraph, guard: Guard) -> None:
    def ask(request: gr.Request, text: str, session_id: str, user_id: str) -> str:
        """Ask a cooking question in Chinese. Returns the reply, with its citations and choices, as JSON.

        Args:
            text: The message, or the `say` of a choice from the last reply.
            session_id: Names a conversation of this user. Repeat it for follow-up questions.
            user_id: A random secret of at least 16 characters. It keeps the user's conversations and memory.
        """
        with guard.admit(request, user_id) as visit:
            if not (isinstance(text, str) and isinstance(session_id, str)):
                raise CookGraphError(plain("page.guard.not_text"))
            return json.dumps(cook.ask(text, session_id, visit.user_id).to_dict(), ensure_ascii=False)

    # Queued, an MCP call would come back in over loopback and lose the client's address.
    gr.api(ask, api_name="ask", queue=False)
    for tool in GRAPH_TOOLS.values():
        gr.api(_endpoint(tool, services, guard), api_name=tool.name, queue=False)


def _endpoint(tool: GraphTool, services: Services, guard: Guard) -> Callable[..., str]:
    """The tool as a function whose signature and docstring are its input model: Gradio publishes those."""
    fields = tool.input_model.model_fields

    def run(request: gr.Request, *values: Any) -> str:
        with guard.admit_anyone(request):
            return tool.run(dict(zip(fields, values, strict=False)), _context(services)).to_json()

    kind, empty = inspect.Parameter.POSITIONAL_OR_KEYWORD, inspect.Parameter.empty
    parameters = [inspect.Parameter("request", kind, annotation=gr.Request)] + [
        inspect.Parameter(
            name, kind, default=empty if field.is_required() else field.default, annotation=field.annotation
        )
        for name, field in fields.items()
    ]
    arguments = [f"    {name}: {field.description}" for name, field in fields.items() if field.description]
    run.__name__ = tool.name
    run.__doc__ = "\n".join([tool.description, "", "Args:", *arguments])
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    run.__signature__ = inspect.Signature(parameters, return_annotation=str)  # type: ignore[attr-defined]
    return run


def _context(services: Services) -> ToolContext:
    edition = services.library.current()
    return ToolContext(edition.catalog, (), edition.nodes.search, edition.vectors.themes)
