"""Whether dishes are asked for a baby, or for the grown-up who only tells the baby's age."""

import re
from dataclasses import replace

from cookgraph.knowledge.conditions import WEANING_MONTHS, baby_months, condition_at
from cookgraph.model.labels import Need
from cookgraph.nlu.message import Message
from cookgraph.nlu.people import People, canonical_member, months_of
from cookgraph.nlu.spans import Span
from cookgraph.text.resources import vocabulary

_ASKING: tuple[Need, ...] = ("ideas", "menu", "suitable")
_ASKS = 0.5


def is_baby_apart(message: Message) -> bool:
    """On a doubt the dishes are the baby's."""
    ages = [span for span in message.spans if span.role == "age"]
    months = [baby_months(condition_at(months_of(span.text))) for span in ages]
    if not ages or None in months:
        return False
    asking = max(message.scores.clauses, key=lambda clause: message.chance_at(clause.start, _ASKING))
    children, telling = _child_places(message), {message.clause_at(span.start) for span in ages}
    if message.chance_at(asking.start, _ASKING) < _ASKS or not telling >= set(
        map(message.clause_at, children)
    ):
        return False
    if re.search(vocabulary("members")["for_the_baby"], message.text[asking.start : asking.stop]):
        return False
    adults = _adult_ends(message, max([asking.start, *(at for at in children if at in asking)]), asking.stop)
    eats = re.compile(vocabulary("members")["eats"])
    if any(eats.match(message.text, end) for end in adults):
        return True
    unweaned = all(age in range(WEANING_MONTHS) for age in months)
    return message.clause_at(asking.start) not in telling and (unweaned or bool(adults)) and _nurses(message)


def without_baby(message: Message) -> Message:
    baby = [span for span in message.spans if span.role == "age" or _is_child(span)]
    return replace(message, spans=[span for span in message.spans if span not in baby])


def _adult_ends(message: Message, start: int, stop: int) -> list[int]:
    words = re.compile(vocabulary("members")["oneself"]).finditer(message.text, start, stop)
    spans = (span for span in message.spans if start <= span.start < stop and _is_adult(span))
    return [*(word.end() for word in words), *(span.end for span in spans)]


def _child_places(message: Message) -> list[int]:
    words = re.finditer("|".join(vocabulary("members")["babies"].split()), message.text)
    spans = (span for span in message.spans if span.role == "age" or _is_child(span))
    return [*(word.start() for word in words), *(span.start for span in spans)]


def _nurses(message: Message) -> bool:
    """Whether nursing is told of a grown-up, and not as what the baby is fed."""
    people = People(message)
    return any(
        all(owner.name in _adults() for owner in people.owners(span.start))
        for span in message.spans
        if span.role == "nursing"
    )


def _is_adult(span: Span) -> bool:
    return span.role == "who" and canonical_member(span.text) in _adults()


def _is_child(span: Span) -> bool:
    return span.role == "who" and not _is_adult(span)


def _adults() -> set[str]:
    """A parent says 我们 of the baby too."""
    words = vocabulary("members")
    return {"", *words["adults"].split()} - {words["family"]}
