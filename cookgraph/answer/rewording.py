"""A model's wording of a grounded answer. It is shown only if it says nothing that the evidence does not."""

import html
import json
import re
from collections.abc import Callable, Iterable

from cookgraph.answer.draft import Draft, paragraphs
from cookgraph.food.taxonomy import Taxonomy
from cookgraph.model.result import Consulted, Pointed, Result
from cookgraph.text.amounts import find_quantities
from cookgraph.text.durations import find_durations
from cookgraph.text.escape import escape_markdown
from cookgraph.text.normalize import normalize, printable
from cookgraph.text.phrases import Markdown, entry, plain
from cookgraph.tools.views import clauses, pattern

_MARK = re.compile(r"\[E\d+\]")
_ESCAPED_MARK = re.compile(r"\\\[(E\d+)\\\]")
_DIGITS = re.compile(r"\d+(?:\.\d+)?")


def can_be_reworded(result: Result) -> bool:
    """Only facts that a recipe states. Warnings, corrections and whole recipes keep their template."""
    if not isinstance(result, Consulted) or result.constraints:
        return False
    plain_answers = all(not answer.asked.asked_as and answer.scaled is None for answer in result.answers)
    parts = [part for answer in result.answers for part in answer.parts]
    return plain_answers and all(isinstance(part, Pointed) and part.outcome == "stated" for part in parts)


def wording_prompt(question: str, draft: Draft) -> list[dict[str, str]]:
    return [
        {"role": "system", "content": plain("assistant.prompts.wording")},
        {
            "role": "user",
            "content": json.dumps({"question": question, "draft": _bare(draft.text)}, ensure_ascii=False),
        },
    ]


def checked_wording(
    written: str, draft: Draft, taxonomy: Taxonomy, dishes_in: Callable[[str], Iterable[str]]
) -> Markdown | None:
    text, source = printable(written).replace("**", "").strip(), _bare(draft.text)
    marks = set(_MARK.findall(text))
    if not marks or not marks <= set(_MARK.findall(source)) or len(text) > 2 * len(source):
        return None
    if entry("assistant.promise") in text or any(recipe.name not in text for recipe in draft.dishes):
        return None
    said, known = (normalize(_MARK.sub(" ", each)) for each in (text, source))
    if not set(dishes_in(said)) <= set(dishes_in(known)) or not _claims(said, taxonomy) <= _claims(
        known, taxonomy
    ):
        return None
    lines = (Markdown(_ESCAPED_MARK.sub(r"[\1]", escape_markdown(line))) for line in text.splitlines())
    return paragraphs(*lines)


def _bare(markdown: str) -> str:
    return html.unescape(markdown.replace("**", "").replace("\\", ""))


def _claims(text: str, taxonomy: Taxonomy) -> set[object]:
    """Foods, numbers, times, heats and negations, and each amount with the food that it stands nearest to."""
    claims: set[object] = {
        *_DIGITS.findall(text),
        *pattern("level").findall(text),
        *pattern("negation").findall(text),
    }
    claims |= {found.replace(" ", "") for found in pattern("temperature").findall(text)}
    claims |= {(span.low_seconds, span.high_seconds) for span in find_durations(text)}
    for clause in clauses(text):
        hits = taxonomy.scan(clause)
        claims |= {hit.value for hit in hits}
        for span in find_quantities(clause):
            nearest = min(
                hits, key=lambda hit: min(abs(span.start - hit.end), abs(hit.start - span.end)), default=None
            )
            amount = (span.amount.low, span.amount.high, span.amount.unit)
            claims |= {(None, *amount), (nearest and nearest.value, *amount)}
    return claims
