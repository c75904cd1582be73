"""From a model's reply to a validated object."""

import json
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from cookgraph.llm.thinking import without_thinking
from cookgraph.text.phrases import plain

M = TypeVar("M", bound=BaseModel)

_MAX_FAULTS = 5


class Mismatch(Exception):
    """Says to the model what is wrong with its reply."""


def parse(reply: str, schema: type[M]) -> M:
    """Code fences and prose around the object are ignored; anything ambiguous is a mismatch."""
    text = reply if _is_json(reply) else without_thinking(reply)
    # Outermost braces only: an inner object of a broken reply might validate, with the rest lost.
    candidate = text[text.find("{") : text.rfind("}") + 1]
    if not _is_json(candidate):
        raise Mismatch(plain("llm.prompt.no_object"))
    try:
        value = schema.model_validate_json(candidate)
    except ValidationError as error:
        faults = error.errors()[:_MAX_FAULTS]
        raise Mismatch("; ".join(f"{'.'.join(map(str, f['loc']))}: {f['msg']}" for f in faults)) from None
    # Where every field has a default, an echo of the schema or a wrapped object would pass as empty.
    if not value.model_fields_set and json.loads(candidate):
        raise Mismatch(plain("llm.prompt.no_fields"))
    return value


def _is_json(text: str) -> bool:
    try:
        json.loads(text)
    except (ValueError, RecursionError):
        return False
    return True
