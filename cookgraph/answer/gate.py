"""The evidence gate: whether the graph answered the question, and so which status a reply may claim."""

from cookgraph.answer.draft import Draft, Evidence
from cookgraph.model.dinner import Substitutes
from cookgraph.model.plan import Explain, Miss
from cookgraph.model.reply import Status
from cookgraph.model.result import Consulted, Pointed, Result


def status_of(draft: Draft, evidence: Evidence) -> Status:
    if draft.status:
        return draft.status
    return "grounded" if draft.kind == "answer" and evidence.citations else "none"


def wants_knowledge(result: Result) -> bool:
    """Whether the graph left a question open that general cooking knowledge could answer.

    A recipe's own amounts and times are never filled in: a guess there would pass for the recipe.
    """
    if isinstance(result, Miss):
        return True
    if isinstance(result, Explain):
        return not result.passages
    if isinstance(result, Substitutes):
        return not result.options and not result.withheld
    parts = (
        [part for answer in result.answers for part in answer.parts] if isinstance(result, Consulted) else []
    )
    return any(
        isinstance(part, Pointed)
        and part.point in ("why", "how")
        and part.outcome == "unstated"
        and not part.advice
        for part in parts
    )
