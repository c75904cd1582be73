"""A model chooses graph tools for a question that one plan cannot serve. Only the tools' facts are shown."""

import json
import time
from collections.abc import Callable, Sequence
from typing import Any, Literal

from pydantic import BaseModel, create_model

from cookgraph.answer.draft import Draft, Evidence, paragraphs
from cookgraph.answer.restrictions import applied_note
from cookgraph.graph.subgraphs import union
from cookgraph.llm.errors import LLMError
from cookgraph.model.errors import CookGraphError
from cookgraph.text.phrases import markdown, plain
from cookgraph.tools.graph_tools import GRAPH_TOOLS, ToolContext, ToolOutput

MOST_CALLS, MOST_IN_A_ROW = 5, 3
_FINISH = "finish"
_RESULT_CHARACTERS, _EARLIER_LINES, _DISHES = 1500, 3, 10

Ask = Callable[[list[dict[str, str]], type[BaseModel]], Any]
_Step = create_model("Step", tool=(Literal[(*GRAPH_TOOLS, _FINISH)], ...), arguments=(dict[str, Any], {}))


def explore(
    question: str, context: ToolContext, ask: Ask, evidence: Evidence, seconds: float
) -> Draft | None:
    """None when no tool found anything."""
    tools = {
        name: {
            "description": tool.description,
            "arguments": tool.input_model.model_json_schema()["properties"],
        }
        for name, tool in GRAPH_TOOLS.items()
    }
    system = plain("assistant.prompts.tools", most=MOST_CALLS, tools=json.dumps(tools, ensure_ascii=False))
    messages = [{"role": "system", "content": system}, {"role": "user", "content": question}]
    called: list[str] = []
    outputs: list[ToolOutput] = []
    deadline = time.monotonic() + seconds
    while len(called) < MOST_CALLS and time.monotonic() < deadline:
        try:
            step = ask(messages, _Step)
        except LLMError:
            if not outputs:
                raise
            break
        if step.tool == _FINISH or called[-MOST_IN_A_ROW:] == [step.tool] * MOST_IN_A_ROW:
            break
        called.append(step.tool)
        try:
            outputs.append(GRAPH_TOOLS[step.tool].run(step.arguments, context))
            result = "\n".join(line.text for line in outputs[-1].lines)
        except CookGraphError as error:
            result = str(error)
        answer = json.dumps({"tool_result": result[:_RESULT_CHARACTERS]}, ensure_ascii=False)
        messages += [
            {"role": "assistant", "content": step.model_dump_json()},
            {"role": "user", "content": answer},
        ]
    return (
        _worded(outputs, len(called), context, evidence) if any(output.lines for output in outputs) else None
    )


def _worded(outputs: Sequence[ToolOutput], calls: int, context: ToolContext, evidence: Evidence) -> Draft:
    *earlier, last = outputs
    lines = dict.fromkeys(
        [*last.lines, *(line for output in earlier for line in output.lines[:_EARLIER_LINES])]
    )
    rows = [(line.text, evidence.cite("graph", line.text, line.source)) for line in lines]
    ids = dict.fromkeys(id_ for output in (last, *earlier) for id_ in output.recipe_ids)
    recipes = [
        recipe
        for recipe in map(context.catalog.by_id, ids)
        if any(recipe.name in line.text for line in lines)
    ]
    text = paragraphs(
        markdown("assistant.explored", calls=calls, rows=rows), applied_note(context.constraints)
    )
    return Draft(text, dishes=tuple(recipes[:_DISHES]), graph=union(output.graph for output in outputs))
