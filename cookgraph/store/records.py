"""What the store hands back."""

from collections.abc import Callable
from dataclasses import dataclass, field

from cookgraph.model.memory import Fact
from cookgraph.model.reply import Reply

Body = str | Callable[[str | None], str]  # a callable makes the new text from the stored one


@dataclass(frozen=True, slots=True)
class Context:
    state: str | None  # opaque JSON; None before a conversation's first turn
    facts: tuple[Fact, ...]
    documents: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Conversation:
    session_id: str
    title: str
    updated_at: float  # Unix time


@dataclass(frozen=True, slots=True)
class Turn:
    said: str
    reply: Reply
