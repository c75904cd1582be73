"""A model chooses graph tools for a question that one plan cannot serve. Only the tools' facts are shown."""

import json
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import BaseModel, create_model

from cookgraph.answer.draft import Draft, Evidence, paragraphs
from cookgraph.answer.restrictions import applied_note
from cookgraph.graph.subgraphs import union
from cookgraph.model.errors import CookGraphError
from cookgraph.text.phrases import markdown, plain
from cookgraph.tools.graph_tools import GRAPH_TOOLS, ToolContext, ToolOutput

MOST_CALLS, MOST_IN_A_ROW = 5, 3
_FINISH = "finish"
_SPELLING_AID = "search_entity"  # its result repeats the model's own words, so it is never shown
_RESULT_CHARACTERS, _EARLIER_LINES, _DISHES = 1500, 3, 10

Ask = Callable[[list[dict[str, str]], type[BaseModel]], Any]
_Step = create_model("Step", tool=(Literal[(*GRAPH_TOOLS, _FINISH)], ...), arguments=(dict[str, Any], {}))


@dataclass(frozen=True, slots=True)
class Lookup:
    tool: str
    arguments: str
    output: ToolOutput


def explore(question: str, context: ToolContext, ask: Ask, seconds: float) -> tuple[Lookup, ...]:
    """Empty unless the model finishes within the limits: half a search is no answer. `ask` may give None."""
    messages = [{"role": "system", "content": _instructions()}, {"role": "user", "content": question}]
    called: list[str] = []
    lookups: list[Lookup] = []
    answered, deadline = False, time.monotonic() + seconds
    while time.monotonic() < deadline and (step := ask(messages, _Step)):
        if step.tool == _FINISH:
            return tuple(lookups) if answered else ()
        if len(called) == MOST_CALLS or called[-MOST_IN_A_ROW:] == [step.tool] * MOST_IN_A_ROW:
            break
        called.append(step.tool)
        try:
            output = GRAPH_TOOLS[step.tool].run(step.arguments, context)
        except CookGraphError as error:
            result, answered = str(error), False
        else:
            result, answered = "\n".join(line.text for line in output.lines), step.tool != _SPELLING_AID
            if answered:
                lookups.append(Lookup(step.tool, _json(step.arguments), output))
        messages += [
            {"role": "assistant", "content": _json(step.model_dump())},
            {"role": "user", "content": _json({"tool_result": result[:_RESULT_CHARACTERS]})},
        ]
    return ()


def concerns(lookups: Sequence[Lookup], names: Sequence[str]) -> bool:
    """Whether something by one of these names was looked up or found."""
    texts = [
        text for each in lookups for text in (each.arguments, *(line.text for line in each.output.lines))
    ]
    return any(name in text for name in names for text in texts)


def word_lookups(lookups: Sequence[Lookup], context: ToolContext, evidence: Evidence) -> Draft:
    *earlier, last = outputs = [lookup.output for lookup in lookups]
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
        markdown("assistant.explored", calls=len(lookups), rows=rows), applied_note(context.constraints)
    )
    return Draft(text, dishes=tuple(recipes[:_DISHES]), graph=union(output.graph for output in outputs))


def _instructions() -> str:
    tools = {
        name: {
            "description": tool.description,
            "arguments": tool.input_model.model_json_schema()["properties"],
        }
        for name, tool in GRAPH_TOOLS.items()
    }
    return plain("assistant.prompts.tools", most=MOST_CALLS, tools=_json(tools))


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
