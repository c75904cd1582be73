"""Replies that present nothing: a question back, or a dish that is missing."""

from collections.abc import Sequence
from dataclasses import replace

from cookgraph.answer.draft import Draft, paragraphs
from cookgraph.dialogue.cues import says
from cookgraph.dialogue.focus import awaiting, on_missing
from cookgraph.dialogue.routing import Route
from cookgraph.model.action import Action
from cookgraph.model.frame import Frame
from cookgraph.model.labels import Need
from cookgraph.model.memory import Fact
from cookgraph.model.parse import Statements
from cookgraph.model.plan import Clarify, Miss
from cookgraph.skills.context import Context
from cookgraph.text.phrases import Markdown, entry, markdown, plain


def unresolved(problem: Clarify | Miss, frame: Frame, context: Context) -> Draft:
    if isinstance(problem, Miss):
        text = markdown("replies.miss", name=problem.name, again=problem.again, near=problem.near)
        return Draft(
            paragraphs(text, _numbered(problem.near)),
            "not_found",
            actions=problem.near,
            after=on_missing(awaiting(context.dialogue, frame, problem.name), problem.name),
            missing=problem.name,
            searchable=not problem.again,
        )
    labels = [action.label for action in problem.actions]
    question = markdown(f"replies.clarify.{problem.doubt}", subject=problem.subject, labels=labels)
    after = awaiting(context.dialogue, frame, problem.subject)
    if problem.doubt in ("several", "unsure"):
        after = on_missing(after, problem.subject)
    return Draft(
        paragraphs(question, _numbered(problem.actions)), "clarify", actions=problem.actions, after=after
    )


def readings(needs: Sequence[Need]) -> tuple[Action, ...]:
    offered = entry("options.readings")
    return tuple(Action(offered[need], "reading", need) for need in needs if need in offered)


def ask_which_reading(route: Route, context: Context) -> Draft:
    actions = readings(route.readings)
    return replace(
        unresolved(Clarify("reading" if actions else "rephrase", "", actions), route.frame, context),
        open=True,
    )


def ask_whether_cooking(route: Route, context: Context) -> Draft | None:
    """For what may be off topic, its readings as a cooking question, if it has any."""
    if not (actions := readings(route.readings)):
        return None
    return replace(unresolved(Clarify("stray", "", actions), route.frame, context), kind="chat", open=True)


def as_guesses(draft: Draft, frame: Frame) -> Draft:
    """Several dishes are no answer to a description of one."""
    if not (draft.dishes[1:] and frame.intent in ("ideas", "recipe") and says("described", frame)):
        return draft
    return replace(draft, text=paragraphs(markdown("replies.described"), draft.text))


def ask_which_food(said: Statements, frame: Frame, context: Context) -> Draft:
    """A restriction whose object is unknown is put to the user, and the request waits."""
    kind, word, member = said.unclear_kind, said.unclear, said.unclear_member
    assert kind
    nodes = context.indexes.nodes.search(word, 3) if word else []
    names = [*(node.label for node in nodes if node.type in ("food", "seasoning")), *filter(None, [word])]
    actions = (
        Action(plain(f"options.{kind}", name=name), "restrict", facts=(Fact(kind, name, member),))
        for name in names
    )
    waiting = replace(frame, unclear=word, unclear_kind=kind, unclear_member=member)
    return unresolved(Clarify("restriction", word, tuple(actions)), waiting, context)


def _numbered(actions: Sequence[Action]) -> Markdown:
    return markdown("replies.choices", labels=[action.label for action in actions])
