import re
from collections.abc import Sequence
from dataclasses import replace
from statistics import mean

from cookgraph.answer.draft import Draft, paragraphs
from cookgraph.answer.figures import cite_food, figure_text
from cookgraph.dialogue.cues import says
from cookgraph.graph.tags import rule
from cookgraph.knowledge.conditions import (
    BABY,
    STATES,
    WEANING_MONTHS,
    YOUNG_CHILD,
    baby_months,
    condition,
    condition_at,
)
from cookgraph.knowledge.nutrients import food_figures
from cookgraph.knowledge.profiles import Topic, is_herb
from cookgraph.model.constraint import Constraint
from cookgraph.model.frame import Frame, Question, Subject
from cookgraph.model.labels import Need
from cookgraph.model.nutrition import Nutrient
from cookgraph.retrieval.cards import ANSWERS, CERTAIN, ON_SUBJECT, CardMatch
from cookgraph.skills.context import Context, Skill
from cookgraph.skills.eating.advice import advice_on, cite_condition, cure, with_doctor
from cookgraph.skills.eating.household import household_verdict
from cookgraph.skills.eating.together import together
from cookgraph.skills.kitchen.look_up import (
    best_card,
    card_matches,
    card_node,
    card_text,
    from_card,
    known,
    note_text,
    unknown,
)
from cookgraph.skills.kitchen.subjects import foods_in, with_whole_names
from cookgraph.skills.recipe.skill import about_dish
from cookgraph.text.phrases import Markdown, markdown, plain
from cookgraph.text.resources import vocabulary

PROFILE_TOPICS: dict[str, Topic] = {
    "pregnant": "pregnancy",
    "nursing": "pregnancy",
    BABY: "baby",
    YOUNG_CHILD: "baby",
    "gout": "gout",
    "diabetes": "diabetes",
}
_WATCHED: dict[str, Nutrient] = {
    "pressure": "sodium",
    "lipids": "saturated_fat",
    "slimming": "kcal",
    "diabetes": "carbohydrate",
}
_MOST_FOODS = 3
_DISEASES = {"illness", "diabetes", "gout", "pressure", "lipids"}


def suitable(frame: Frame, context: Context) -> Draft:
    frame = with_whole_names(frame, context)
    states = _states(frame, context)
    if _is_about_recipe(frame, context):
        rules = (*context.rules, *(Constraint("condition", state) for state in states if frame.health))
        asked = replace(frame, intent="fact", questions=(Question(("suitable",)),))
        draft = about_dish(asked, replace(context, diners=replace(context.diners, constraints=rules)))
        return (
            replace(draft, text=paragraphs(draft.text, advice_on(states[0], context)), status="mixed")
            if states
            else draft
        )
    months = next((months for state in states if (months := baby_months(state)) is not None), None)
    if months is not None and months < WEANING_MONTHS:
        mark = cite_condition(states[0], context)
        return known(markdown("eating.cited", text=plain("eating.only_milk"), mark=mark), frame, context)
    if verdict := household_verdict(frame, context, only_against=bool(states or frame.health)):
        return verdict
    matches = card_matches(frame, context)
    profiled = frame.subjects and any(state.partition(":")[0] in PROFILE_TOPICS for state in states)
    card = best_card(matches, least=CERTAIN if profiled else ANSWERS)
    subjects = [each for subject in frame.subjects[:_MOST_FOODS] for each in _by_food(subject, context)]
    said = "" if card is None else card.title if profiled else card.title + card.answer
    # What is known of the very food comes before a card that only mentions it.
    by_card = card and any(subject.written in said for subject in subjects)
    notes = (
        [] if by_card else [_note(subject, state, context) for subject in subjects for state in states[:2]]
    )
    card = None if any(notes) else card
    if not card and re.search(vocabulary("topics")["harms" if states else "who_not"], frame.text):
        notes += [note_text(each.food, "caution", context, each.written) for each in subjects if each.food]
    unread = not subjects and re.search(vocabulary("topics")["one_food"], frame.text)
    if states and unread and not card:
        text = paragraphs(unknown(frame, context).text, advice_on(states[0], context))
        return Draft(text, "not_found", status="general_knowledge", open=True)
    if any(notes):
        silent = [subject.written for subject in subjects if not subject.food]
        return known(
            paragraphs(*notes, markdown("eating.silent", names=silent) if silent else None), frame, context
        )
    if card and not all(each.food or each.written in card.title + card.answer for each in subjects):
        return _without_card(subjects, states, matches, frame, context)
    if card := card or best_card(matches, least=ON_SUBJECT if frame.health and not subjects else ANSWERS):
        return (
            with_doctor(from_card(card, frame, context))
            if not _DISEASES.isdisjoint(frame.health)
            else from_card(card, frame, context)
        )
    return _without_card(subjects, states, matches, frame, context)


def _without_card(
    subjects: Sequence[Subject],
    states: Sequence[str],
    matches: Sequence[CardMatch],
    frame: Frame,
    context: Context,
) -> Draft:
    if not subjects and says("supplies", frame):
        return unknown(frame, context, matches)
    specific = [s for s in subjects if not s.food or not context.taxonomy.foods[s.food].generic]
    if specific and not states and (general := _in_general(specific, frame, context)):
        return general
    if states and specific:
        text = paragraphs(
            markdown("eating.silent", names=[s.written for s in specific]), advice_on(states[0], context)
        )
        return Draft(text, "not_found", status="general_knowledge", open=True)
    if states and (subjects or re.search(vocabulary("topics")["what_to_eat"], frame.text)):
        return known(advice_on(states[0], context), frame, context)
    return (
        cure(frame, context)
        if "illness" in frame.health and not specific
        else unknown(frame, context, matches)
    )


def _in_general(subjects: Sequence[Subject], frame: Frame, context: Context) -> Draft | None:
    """With nothing on an everyday food and a complaint together, what to eat with that complaint."""
    taxonomy = context.taxonomy
    if "illness" not in frame.health or not all(s.food and not is_herb(s.food, taxonomy) for s in subjects):
        return None
    text = frame.text
    for subject in subjects:
        text = text.replace(subject.written, vocabulary("topics")["anything"])
    card = best_card(card_matches(replace(frame, text=text, subjects=()), context), least=ON_SUBJECT)
    if card is None:
        return None
    lead = markdown("eating.in_general", names=[subject.written for subject in subjects])
    first = subjects[0]
    text = paragraphs(
        lead, card_text(card, context), note_text(first.food, "caution", context, first.written)
    )
    return with_doctor(known(text, frame, context, node=card_node(card)))


def _by_food(subject: Subject, context: Context) -> list[Subject]:
    """A plainly named dish is judged by its foods, each under its own name, or by its herbs alone."""
    foods = foods_in(subject, context)
    foods = tuple(food for food in foods if is_herb(food, context.taxonomy)) or foods
    if len(foods) > 1 or (foods and not subject.food and foods != foods_in(subject, context)):
        return [Subject(food, food) for food in foods[:_MOST_FOODS]]
    return [Subject(subject.written, food) for food in foods] or [subject]


def _states(frame: Frame, context: Context) -> list[str]:
    """Those that the question names, or else the household's."""
    young = condition_at(frame.months) if frame.months is not None else YOUNG_CHILD
    is_child = "age" in frame.health and (frame.months is not None or not frame.health[1:])
    grown = any(word in frame.text for word in vocabulary("members")["grown"].split())
    named = [
        *(state for state in frame.health if state in STATES),
        *([young] if is_child and not grown else []),
    ]
    own = [each.target for each in context.rules if each.kind == "condition"]
    return list(filter(None, named)) if frame.health else own


def _is_about_recipe(frame: Frame, context: Context) -> bool:
    if not frame.subjects:
        return bool(context.finder.current) and context.dialogue.focus == "dish" and len(frame.words) < 8
    subject = frame.subjects[0]
    return subject.written in context.indexes.names.titles and not subject.food


def _note(subject: Subject, state: str, context: Context) -> Markdown | None:
    """An unknown food or a medicinal herb never gets a yes."""
    food, taxonomy, name = subject.food, context.taxonomy, state.partition(":")[0]
    if not food:
        return None
    if name in PROFILE_TOPICS and (note := note_text(food, PROFILE_TOPICS[name], context, subject.written)):
        return note
    rules = condition(state)
    if is_herb(food, taxonomy):
        verdict = "herb"
    elif not set(rules.foods).isdisjoint(taxonomy.ancestors(food)):
        verdict = "against"
    elif baby_months(state) is None and any(
        taxonomy.is_a(food, kind) for kind in vocabulary("topics")["everyday"].split()
    ):
        verdict = (
            "ordinary" if not taxonomy.foods[food].generic and not taxonomy.foods[food].made_from else ""
        )
    else:
        verdict = ""
    figures = food_figures(subject.written, taxonomy) if name in _WATCHED else None
    value = figures.per_100g.get(_WATCHED[name]) if figures else None
    if not verdict and value is None:
        return None
    if verdict == "ordinary" and value is not None and value >= mean(rule("low_and_rich")[_WATCHED[name]]):
        verdict = ""
    return markdown(
        "eating.verdict",
        name=subject.written,
        verdict=verdict,
        rules=rules,
        mark=cite_condition(state, context),
        figure="" if value is None else figure_text(_WATCHED[name], value),
        figure_mark=cite_food(figures, context.evidence) if figures and value is not None else "",
    )


SKILLS: dict[Need, Skill] = {"suitable": suitable, "together": together, "cure": cure}
