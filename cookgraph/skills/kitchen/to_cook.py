"""From an answer on what a place or a festival eats to the recipes for it."""

from dataclasses import replace

from cookgraph.answer.draft import Draft, paragraphs
from cookgraph.dialogue.cues import says
from cookgraph.knowledge.cards import Card
from cookgraph.model.frame import Frame
from cookgraph.skills.context import Context
from cookgraph.text.phrases import markdown
from cookgraph.tools.restriction_filter import allowed

_OFFERED, _LONGEST_TITLE = 4, 8


def with_recipes(draft: Draft, card: Card, frame: Frame, context: Context) -> Draft:
    """Offers the dishes that the card names, if there are recipes and the household may eat them."""
    asks = says("hungry", frame) or says("dishes", frame)
    named_food = any(not context.taxonomy.foods[food].generic for food in frame.foods)
    if frame.intent not in ("season", "about") or named_food or frame.dishes or not asks:
        return draft
    catalog, titles, text = context.catalog, context.indexes.names.titles, card.answer
    words = (text[at : at + size] for at in range(len(text)) for size in range(_LONGEST_TITLE, 1, -1))
    fitting = allowed(catalog, context.rules)
    named = dict.fromkeys(titles[word][0] for word in words if word in titles and fitting[titles[word][0]])
    recipes = [catalog.recipe(dish) for dish in named][:_OFFERED]
    if not recipes:
        return draft
    return replace(
        draft,
        text=paragraphs(draft.text, markdown("kitchen.to_cook", name=recipes[0].name)),
        dishes=(recipes[0],),
        actions=(*draft.actions, *context.finder.options(recipe.id for recipe in recipes)),
    )
