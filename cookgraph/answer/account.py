"""The account of a turn: what the memory took in or let go, and which conditions were not applied."""

from collections.abc import Sequence

from cookgraph.answer.restrictions import constraint_label, fact_label
from cookgraph.model.action import Action
from cookgraph.model.memory import Fact, MemoryChange, fact_of
from cookgraph.text.phrases import Markdown, markdown, plain

_UNRESTRICTING = ("likes", "has_tool", "pantry", "age")
_MOST_FACTS = 12  # in one button
_NO_CHANGE = MemoryChange()


def change_note(change: MemoryChange, *, alone: bool) -> Markdown:
    """`alone` means that the reply has nothing else to say, and so no filter of its own to echo."""
    if change == _NO_CHANGE:
        return Markdown()
    return markdown(
        "memory.changed",
        noted=[fact_label(fact) for fact in change.remember if fact.relation not in ("pantry", "suspected")],
        stocked=[fact.target for fact in change.remember if fact.relation == "pantry" and alone],
        dropped=[fact_label(fact) for fact in _given_up(change) if fact.relation not in ("pantry", "age")],
        passing=[constraint_label(rule) for rule in change.passing if alone and rule not in change.doubtful],
        doubtful=list(map(constraint_label, change.doubtful)),
        suspects=any(fact.relation == "suspected" for fact in change.remember),
        offered=list(map(fact_label, change.offered)),
        unconfirmed=list(map(fact_label, change.unconfirmed)),
        lifted=list(map(constraint_label, change.lifted)),
        away=change.away,
        baby_apart=change.baby_apart,
        restricts=any(fact.relation not in (*_UNRESTRICTING, "suspected") for fact in change.remember),
    )


def change_actions(change: MemoryChange) -> tuple[Action, ...]:
    """To confirm what is in doubt, and to undo what was done."""
    if change == _NO_CHANGE:
        return ()
    doubted = (*map(fact_of, change.doubtful), *change.offered)[:_MOST_FACTS]
    dropped = tuple(fact for fact in _given_up(change) if fact.relation not in _UNRESTRICTING)
    noted = tuple(fact for fact in change.remember if fact.relation not in _UNRESTRICTING)[:_MOST_FACTS]
    offers = [
        Action(plain("options.remember", names=map(fact_label, doubted)), "remember", facts=doubted),
        *(
            Action(plain("options.confirm", name=fact_label(f)), "forget", facts=(f,))
            for f in change.unconfirmed
        ),
        Action(plain("options.undo"), "remember", "undo", facts=dropped),
        Action(plain("options.mistaken"), "forget", facts=noted),
    ]
    return tuple(action for action in offers if action.facts)


def _given_up(change: MemoryChange) -> list[Fact]:
    """A suspicion that became an allergy was not."""
    return [
        fact
        for fact in change.forget
        if fact.relation != "suspected" or Fact("allergy", fact.target, fact.member) not in change.remember
    ]


def unchanged_note(concerned: Sequence[Fact]) -> Markdown:
    return markdown("memory.unchanged", kept=list(map(fact_label, concerned)))


def unapplied_note(
    conditions: Sequence[str], illnesses: Sequence[str], away: Sequence[str], by_text: Sequence[str]
) -> Markdown:
    notes = (
        markdown("memory.unapplied", conditions=conditions) if conditions else "",
        markdown("memory.illness", names=illnesses) if illnesses else "",
        markdown("memory.by_text", names=by_text) if by_text else "",
        markdown("memory.away", names=away) if away else "",
    )
    return Markdown("".join(notes))
