"""A dish in another appliance: what its recipe says, and else a rule of thumb."""

import re
from dataclasses import replace

from cookgraph.answer.draft import Draft, paragraphs
from cookgraph.answer.recipes import RecipeWording
from cookgraph.dialogue.by_names import names_a_title
from cookgraph.dialogue.focus import on_dish
from cookgraph.dialogue.references import PICKED
from cookgraph.graph.tags import words_of
from cookgraph.model.frame import Frame
from cookgraph.model.plan import AskDish
from cookgraph.model.recipe import Recipe, Tag
from cookgraph.model.result import Excerpt
from cookgraph.retrieval.cards import CERTAIN
from cookgraph.skills.context import Context
from cookgraph.skills.kitchen.look_up import (
    best_card,
    card_matches,
    card_or_miss,
    card_text,
    from_card,
    known,
)
from cookgraph.text.durations import find_durations
from cookgraph.text.normalize import normalize
from cookgraph.text.phrases import Markdown, entry, markdown, plain
from cookgraph.text.resources import vocabulary

_QUOTED = 250


def appliance(frame: Frame, context: Context) -> Draft:
    matches, rules = card_matches(frame, context), entry("adapt.appliances")
    tool = frame.appliances[-1] if frame.appliances else ""
    if tool in rules and (own := _of_the_words(tool, normalize(frame.text), context)):
        return known(own, frame, context)
    if context.indexes.cards.tells_of_a_fault(frame.text) and (card := best_card(matches)):
        return from_card(card, frame, context)
    if (
        tool
        and frame.subjects
        and isinstance(own_recipe := context.finder.named(tool + frame.subjects[0].written), AskDish)
        and (names_a_title(frame, context.finder) or tool in context.catalog.by_id(own_recipe.recipe_id).name)
    ):
        frame = replace(frame, dishes=(PICKED + own_recipe.recipe_id,))
    elif frame.dishes and (card := best_card(matches, least=CERTAIN)):
        return from_card(card, frame, context)
    meant = context.finder.meant(frame) if frame.dishes or not frame.subjects else None
    if not isinstance(meant, AskDish) or not tool:
        return card_or_miss(matches, frame, context)
    recipe = context.catalog.by_id(meant.recipe_id)
    draft = Draft(Markdown(), dishes=(recipe,), after=on_dish(context.dialogue, recipe.id))
    wording, words = RecipeWording(recipe, context.evidence), words_of(Tag("tool", tool))
    steps = [Excerpt(step.text, at) for at, step in enumerate(recipe.steps, 1)] + list(
        map(Excerpt, recipe.tips)
    )
    told = [step for step in steps if any(word in step.text for word in words)]
    if told := told or (steps if tool in recipe.name else []):
        lead = markdown("adapt.appliance.used", name=recipe.name, tool=tool)
        return replace(draft, text=paragraphs(lead, wording.excerpts(told, _QUOTED)))
    lead = markdown("adapt.appliance.unused", name=recipe.name, tool=tool, mark=wording.cite_method())
    card = best_card(matches)
    advice = _rule_of_thumb(tool, recipe, context) or (card_text(card, context) if card else None)
    return replace(
        draft, text=paragraphs(lead, advice), status="mixed" if advice else None, invites_model=not advice
    )


def _of_the_words(tool: str, text: str, context: Context) -> Markdown | None:
    """What must never be done in it, or the conversion of a cooking time that the question gives."""
    waits = re.search(vocabulary("topics")["waiting"], text)
    return _forbidden(tool, text, context) or (None if waits else _converted(tool, text, context))


def _forbidden(tool: str, text: str, context: Context) -> Markdown | None:
    rule = entry("adapt.appliances")[tool]
    return _cited(rule["warning"], context) if "never" in rule and re.search(rule["never"], text) else None


def _rule_of_thumb(tool: str, recipe: Recipe, context: Context) -> Markdown | None:
    rule = entry("adapt.appliances").get(tool)
    if rule is None:
        return None
    if warning := _forbidden(tool, recipe.name, context):
        return warning
    if not re.search(
        rule["suits"], " ".join([recipe.name, *recipe.tag_names("technique"), *recipe.tag_names("course")])
    ):
        return _cited(rule["otherwise"], context)
    timed = [
        step.text for step in recipe.steps if re.search(rule["step"], step.text) and find_durations(step.text)
    ]
    longest = max(timed, key=lambda text: max(span.high_seconds for span in find_durations(text)), default="")
    return _converted(tool, normalize(longest), context) or _cited(rule["advice"], context)


def _converted(tool: str, text: str, context: Context) -> Markdown | None:
    """For the time, and the temperature if there is one, that a text gives."""
    rule, seconds = entry("adapt.appliances")[tool], [span.high_seconds for span in find_durations(text)]
    if not seconds or "time" not in rule:
        return None
    heat = re.search(rf"(\d{{3}}) ?{vocabulary('steps')['degrees']}", text)
    minutes = round(max(seconds) / 60)
    line = plain(
        "adapt.appliance.converted",
        tool=tool,
        was=minutes,
        minutes=max(round(minutes * rule["time"]), 1),
        degrees=int(heat[1]) + rule["degrees"] if heat and "degrees" in rule else None,
    )
    return _cited(line + rule["advice"], context)


def _cited(text: str, context: Context) -> Markdown:
    mark = context.evidence.cite("card", text, plain("adapt.appliance.source"))
    return markdown("adapt.appliance.rule", text=text, mark=mark)
