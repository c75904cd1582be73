"""Turns as HTML, and the token readout."""

import uuid
from collections.abc import Iterable, Mapping, Sequence

from cookgraph.model.action import Action
from cookgraph.model.recipe import Recipe
from cookgraph.model.reply import Choice, Reply
from cookgraph.model.usage import Purpose, Usage
from cookgraph.runtime.edition import Edition
from cookgraph.settings import LLMSettings
from cookgraph.store.store import Turn
from cookgraph.text.normalize import printable
from cookgraph.text.phrases import plain
from cookgraph.tools.by_id import recipes
from cookgraph.ui.badge import badge_of, knowledge_sources
from cookgraph.ui.fragments import fragment
from cookgraph.ui.prose import Prose, dish_offer
from cookgraph.ui.recipe_card import recipe_cards

MAX_SHOWN_CHARACTERS = 2000


def _action(said: str) -> Action | None:
    try:
        return Action.said(printable(said).strip())
    except ValueError:
        return Action(plain("page.chat.damaged_click"), "message")


def question(said: str, before: Reply | None = None) -> str:
    """What the user said. A click shows as its label, not as the action that was sent."""
    # Release 0.1.0 stored a choice's token.
    chosen = next((choice for choice in (before.choices if before else ()) if choice.say == said), None)
    click = _action(said) or chosen
    text = click.label if click else said
    return text if len(text) <= MAX_SHOWN_CHARACTERS else f"{text[:MAX_SHOWN_CHARACTERS]}…"


def _offers(reply: Reply, presented: Sequence[Recipe]) -> list[Choice]:
    """What a listed item may stand for: the dishes, and the choices of a question back or a miss."""
    dishes = [dish_offer(recipe.name, recipe.id) for recipe in presented]
    return dishes if reply.kind == "answer" else list(dict.fromkeys([*reply.choices, *dishes]))


def _meaning(say: str) -> object:
    """Equal for two buttons that open the same recipe in the same way."""
    action = _action(say)
    if action and [edit.verb for edit in action.edits] == ["cook"]:
        return action.edits[0].recipe_id, "cook"
    return (action.target, "dish") if action and action.kind == "dish" else say


def answer(reply: Reply, edition: Edition) -> str:
    presented = recipes(reply.recipe_ids, edition.catalog)
    offers = _offers(reply, presented)
    prose = Prose(uuid.uuid4().hex[:8], frozenset(each.id for each in reply.citations), offers[:])
    parts, rest = [], reply.text
    cards = recipe_cards(reply, list(presented), edition)
    for card in cards:
        before, found, rest = rest.partition(card.text)
        parts += [str(prose.html(before)), card.html(prose) if found else ""]
    parts.append(prose.html(rest))
    shown = [_meaning(offer.say) for offer in offers if offer not in prose.offers]
    shown += [_meaning(button.say) for card in cards for button in card.buttons()]
    return fragment(
        "chat.answer",
        reply=reply,
        badge=badge_of(reply),
        body="".join(parts),
        anchor=prose.anchor,
        sources=knowledge_sources(reply),
        choices=[choice for choice in reply.choices if _meaning(choice.say) not in shown],
    )


def turns_html(turns: Iterable[tuple[int, Turn]], edition: Edition) -> list[dict[str, object]]:
    shown: list[dict[str, object]] = []
    before = None
    for id_, turn in turns:
        html = fragment("chat.turn", said=question(turn.said, before), answer=answer(turn.reply, edition))
        shown.append({"id": id_, "html": html})
        before = turn.reply
    return shown


def token_readout(turn: Usage, by_purpose: Mapping[Purpose, Usage], llm: LLMSettings) -> str:
    def cost(usage: Usage) -> str:
        """Prices are per million tokens."""
        if not (llm.prompt_price or llm.completion_price):
            return ""
        spent = usage.prompt_tokens * llm.prompt_price + usage.completion_tokens * llm.completion_price
        return f"{llm.currency}{spent / 1_000_000:.4f}"

    total = Usage.sum(by_purpose.values())
    return fragment("chat.tokens", turn=turn, total=total, by_purpose=by_purpose, cost=cost)
