"""Which skill serves each need."""

from dataclasses import replace

from cookgraph.answer.draft import Draft, Evidence
from cookgraph.dialogue.routing import SMALL_TALK, Route
from cookgraph.model.labels import Need
from cookgraph.skills.adapt import skill as adapt
from cookgraph.skills.asking import as_guesses, ask_whether_cooking, ask_which_reading
from cookgraph.skills.chat import skill as chat
from cookgraph.skills.context import Context, Skill
from cookgraph.skills.convert import skill as convert
from cookgraph.skills.eating import skill as eating
from cookgraph.skills.ideas import skill as ideas
from cookgraph.skills.kitchen import skill as kitchen
from cookgraph.skills.memory import skill as memory
from cookgraph.skills.nutrition import benefit
from cookgraph.skills.nutrition import skill as nutrition
from cookgraph.skills.plan import skill as plan
from cookgraph.skills.recipe import skill as recipe
from cookgraph.skills.relations import skill as relations
from cookgraph.skills.web import skill as web

SKILLS: dict[Need, Skill] = {
    **dict.fromkeys(SMALL_TALK, chat.small_talk),
    **chat.SKILLS,
    **recipe.SKILLS,
    **ideas.SKILLS,
    **adapt.SKILLS,
    **convert.SKILLS,
    **kitchen.SKILLS,
    **eating.SKILLS,
    **nutrition.SKILLS,
    **plan.SKILLS,
    **benefit.SKILLS,
    **memory.SKILLS,
    **relations.SKILLS,
    **web.SKILLS,
}


def serve(route: Route, context: Context) -> tuple[Need, Draft]:
    """The first of the route's needs that has an answer, or else what the first says of having none."""
    if route.needs == ("off_topic",) and (doubt := ask_whether_cooking(route, context)):
        return "off_topic", doubt
    if route.recipe_first:
        evidence = context.evidence.copy()
        asked = replace(route.frame, intent="fact", as_fallback=True)
        if not (draft := SKILLS["fact"](asked, replace(context, evidence=evidence))).open:
            context.evidence.adopt(evidence)
            return "fact", draft
    misses: list[tuple[Need, Draft, Evidence]] = []
    for need in route.needs:
        evidence = context.evidence.copy()
        frame = route.frame
        if misses or need != frame.intent:
            frame = replace(frame, intent=need, as_fallback=frame.as_fallback or bool(misses))
        draft = SKILLS[need](frame, replace(context, evidence=evidence))
        misses.append((need, draft, evidence))
        if not draft.open:
            misses.reverse()
            break
    if not misses:
        return "unserved", ask_which_reading(route, context)
    need, draft, evidence = misses[0]
    context.evidence.adopt(evidence)
    return need, as_guesses(draft, route.frame)
