"""A sub-question's answer, from the skills that answer in the chat. Nothing is changed or stored."""

from dataclasses import replace

import numpy as np

from cookgraph.answer.draft import Draft, Evidence, paragraphs
from cookgraph.dialogue.references import PICKED
from cookgraph.dialogue.routing import Route, route
from cookgraph.explore.dish_choice import best_dishes, fitting
from cookgraph.explore.screening import mentioned
from cookgraph.explore.topic import Topic
from cookgraph.knowledge.conditions import is_condition
from cookgraph.model.constraint import Query
from cookgraph.model.exploration import Answer, Lead
from cookgraph.model.frame import Frame, Question, Subject
from cookgraph.model.labels import KNOWLEDGE, Need
from cookgraph.model.parse import Parse
from cookgraph.model.result import Match, Matches
from cookgraph.skills.asking import ask_which_food
from cookgraph.skills.context import Context
from cookgraph.skills.eating.advice import advice_on
from cookgraph.skills.hazard.wording import caution, warn
from cookgraph.skills.ideas.wording import word_matches
from cookgraph.skills.registry import serve
from cookgraph.text.phrases import markdown, plain
from cookgraph.tools.restriction_filter import allowed

# The needs that only look something up.
_LOOKING: frozenset[Need] = KNOWLEDGE | {"recipe", "fact", "ideas", "substitute", "compare", "pairings"}
_MISS = Draft(markdown("exploring.none"), "not_found", open=True)


def answer_root(topic: Topic) -> Answer:
    """The gist of its leading theme. A hazard or an unclear allergy ends it."""
    context, parse = _fresh(topic), topic.parse
    if parse.statements.unclear_kind and not topic.is_hazard:
        return Answer(ask_which_food(parse.statements, topic.frame, context).text, missed=True)
    text = markdown("exploring.root.broad")
    theme = topic.facets[0].theme if topic.facets else None
    if theme and theme.gist and not topic.is_hazard:
        mark = context.evidence.cite("card", theme.gist, plain("exploring.root.source", name=theme.name))
        text = markdown("exploring.report.cited", text=theme.gist, mark=mark)
    return _checked(Draft(text), Lead(topic.frame.text), parse, context, topic)


def answer(lead: Lead, topic: Topic) -> Answer:
    context, parse = _fresh(topic), topic.parser(lead.question, "none")
    if lead.kind == "text":
        draft = _read(parse, context)
    elif lead.kind == "dishes":
        draft = _listed(lead.query or Query(), context, topic)
    elif lead.kind == "advice" and is_condition(lead.target):
        draft = Draft(advice_on(lead.target, context))
    else:
        need, frame = _typed(lead)
        _, draft = serve(Route(frame, (need,)), context)
    return _checked(draft, lead, parse, context, topic)


def _fresh(topic: Topic) -> Context:
    return replace(topic.context, evidence=Evidence())


def _listed(query: Query, context: Context, topic: Topic) -> Draft:
    """The chat's list, with the dishes to learn on at its head."""
    catalog, query = context.catalog, replace(query, constraints=context.rules)
    among = fitting(query, topic)
    page = tuple(Match(catalog.recipe(dish)) for dish in best_dishes(among, query, topic))
    total = len(np.unique(catalog.name_ids[among]))
    return word_matches(Matches(query, page, total), catalog, context.evidence) if page else _MISS


def _typed(lead: Lead) -> tuple[Need, Frame]:
    text, target = lead.question, lead.target
    match lead.kind:
        case "recipe":
            return "recipe", Frame("recipe", text, dishes=(PICKED + target,))
        case "tips":
            return "fact", Frame("fact", text, dishes=(PICKED + target,), questions=(Question(("tips",)),))
        case "swap":
            return "substitute", Frame("substitute", replaced=(Subject(target, target),))
    return "about", Frame("about", text, node=f"knowledge:{'card/' if lead.kind == 'card' else ''}{target}")


def _read(parse: Parse, context: Context) -> Draft:
    chosen = route(parse.requests[0], context.finder, restricts=False)
    if not chosen.needs or chosen.needs[0] not in _LOOKING:
        return _MISS
    return serve(replace(chosen, needs=tuple(need for need in chosen.needs if need in _LOOKING)), context)[1]


def _is_miss(draft: Draft) -> bool:
    return draft.open or draft.kind != "answer"


def _checked(draft: Draft, lead: Lead, parse: Parse, context: Context, topic: Topic) -> Answer:
    """Under the hazard check, and a warning of what it mentions that somebody cannot have."""
    hazards = tuple(alarm.kind for alarm in parse.alarms)
    if lead.kind == "text" and any(alarm.sure for alarm in parse.alarms):
        evidence = Evidence()
        return Answer(warn(parse.alarms, evidence).text, evidence.citations, hazards=hazards)
    if _is_miss(draft):
        return Answer(
            paragraphs(caution(parse.alarms), draft.text),
            context.evidence.citations,
            missed=True,
            hazards=hazards,
        )
    catalog, citations = context.catalog, context.evidence.citations
    permitted = allowed(catalog, context.rules)
    dishes = tuple(recipe.id for recipe in draft.dishes if permitted[catalog.position(recipe.id)])
    if lead.kind == "text" and draft.dishes and not dishes:
        return Answer(barred=True)
    told = " ".join(
        each.content for each in citations if each.kind in ("card", "profile", "tip", "condition")
    )
    found = mentioned(told, lead, topic)
    text = paragraphs(caution(parse.alarms), markdown("exploring.mentions", clashes=found), draft.text)
    return Answer(text, citations, dishes, hazards=hazards)
