"""The parts of a chat completion that are read, whole or streamed, and the count of its tokens."""

import json
import math
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel, ValidationError

from cookgraph.llm.errors import Unavailable
from cookgraph.model.usage import Usage
from cookgraph.text.normalize import printable

_ASCII_CHARACTERS_PER_TOKEN = 4


class _Part(BaseModel):
    text: str | None = None


class _Content(BaseModel):
    content: str | list[_Part] | None = None
    reasoning: str | None = None
    reasoning_content: str | None = None


class _Choice(BaseModel):
    message: _Content | None = None
    delta: _Content | None = None
    finish_reason: str | None = None


class _Completion(BaseModel):
    choices: list[_Choice] | None = None
    usage: Any = None


@dataclass(frozen=True, slots=True)
class Piece:
    text: str = ""
    reasoning: str = ""
    finish: str = ""
    usage: Usage | None = None


def read_piece(data: object, *, whole: bool) -> Piece:
    try:
        completion = _Completion.model_validate(data)
    except ValidationError:
        raise Unavailable("not_api") from None
    if whole and not completion.choices:
        raise Unavailable("not_api")
    choice = completion.choices[0] if completion.choices else _Choice()
    said = (choice.message if whole else choice.delta) or _Content()
    text = (
        "".join(part.text or "" for part in said.content) if isinstance(said.content, list) else said.content
    )
    return Piece(
        printable(text or ""),
        said.reasoning_content or said.reasoning or "",
        choice.finish_reason or ("stop" if whole else ""),
        _usage(completion.usage),
    )


def _usage(counts: object) -> Usage | None:
    match counts:
        # Some servers fill in zeros where they do not count.
        case {"prompt_tokens": int(prompt), "completion_tokens": int(reply)} if prompt > 0 and reply >= 0:
            return Usage(prompt, reply)
    return None


def usage_of(sent: dict[str, Any], pieces: list[Piece]) -> Usage:
    """The server's last counts, or else an estimate."""
    if counted := [piece.usage for piece in pieces if piece.usage]:
        return counted[-1]
    prompt = json.dumps(sent["messages"], ensure_ascii=False)
    reply = "".join(piece.reasoning + piece.text for piece in pieces)
    return Usage(_estimate(prompt), _estimate(reply), estimated=True)


def _estimate(text: str) -> int:
    narrow = sum(character.isascii() for character in text)
    return len(text) - narrow + math.ceil(narrow / _ASCII_CHARACTERS_PER_TOKEN)
