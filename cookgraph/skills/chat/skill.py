from dataclasses import replace

from cookgraph.answer.draft import Draft
from cookgraph.dialogue.cues import says
from cookgraph.model.action import Action
from cookgraph.model.constraint import Query
from cookgraph.model.exploration import MAX_QUESTION
from cookgraph.model.frame import Frame
from cookgraph.model.labels import KNOWLEDGE, Need
from cookgraph.skills.context import Context, Skill
from cookgraph.text.phrases import markdown, plain

_MAY_BE_BROAD = KNOWLEDGE | {"ideas", "recipe", "menu", "explore"}


def small_talk(frame: Frame, _: Context) -> Draft:
    return Draft(markdown(f"chat.{frame.intent}"), "chat")


def not_served(frame: Frame, _: Context) -> Draft:
    """Says what was understood, and offers what is near."""
    if says("pictured", frame):
        return Draft(markdown("chat.pictured"), "chat")
    text = markdown("chat.unserved", subjects=[subject.written for subject in frame.subjects])
    return Draft(text, "chat", actions=_near(frame), open=True)


def offer_tree(frame: Frame, context: Context) -> Draft:
    return Draft(markdown("exploring.offer.text"), "chat", actions=(_tree(frame, context), *_near(frame)))


def with_tree(frame: Frame, draft: Draft, context: Context) -> Draft:
    """One card is a short answer to a lasting trouble or a whole diet, as is one list to a wish to learn."""
    if frame.intent not in _MAY_BE_BROAD or len(frame.text) > MAX_QUESTION or not says("broad", frame):
        return draft
    is_short = frame.intent in KNOWLEDGE and not draft.dishes[1:] and (draft.actions or not draft.open)
    is_lasting = (frame.subjects or frame.tags or frame.health) and says("lasting", frame)
    offer = _tree(frame, context)
    is_due = (is_short or is_lasting) and offer not in draft.actions
    return replace(draft, actions=(*draft.actions, offer)) if is_due else draft


def _tree(frame: Frame, context: Context) -> Action:
    passing = Query(constraints=context.dialogue.passing) if context.dialogue.passing else None
    return Action(plain("exploring.offer.action"), "explore", frame.text, query=passing)


def _near(frame: Frame) -> tuple[Action, ...]:
    query = Query(foods=frame.query.foods or frame.foods[:1], tags=frame.query.tags)
    names = [*query.foods, *(tag.name for tag in query.tags)]
    return (Action(plain("chat.near", names=names), "search", query=query),) if names else ()


SKILLS: dict[Need, Skill] = {
    "off_topic": small_talk,
    "unserved": not_served,
    "explore": offer_tree,
}
