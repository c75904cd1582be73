"""A message taken apart: its tokens, what the negations cover, and the dishes that it names."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from cookgraph.understand.mentions import Mention, find_mentions
from cookgraph.understand.scope import Scopes, find_scopes
from cookgraph.understand.tokens import Token, cues_of

POINT_CUES = (
    "duration",
    "temperature",
    "amount",
    "size",
    "order",
    "whether",
    "why",
    "confirm",
    "what",
    "water",
)
VIEW_CUES = (
    "ingredients", "seasonings", "prep", "stove", "heat", "tips", "tools", "difficulty", "calories",
    "servings", "spicy", "missing",
)  # fmt: skip
_SEVERAL_DISHES = ("shopping", "timeline", "clock")
_EMPTY = ("filler", "light", "asks", "what", "how", "whether", "stop", "but", "of", "and", "make", "it", "me")


@dataclass(frozen=True)
class Message:
    text: str
    tokens: Sequence[Token]
    scopes: Scopes
    mentions: tuple[Mention, ...]

    @cached_property
    def free(self) -> dict[int, Token]:
        """By position, the tokens that are in no name and under no negation."""
        taken = {at for mention in self.mentions for at in mention.span} | self.scopes.cues
        taken |= {at for at, stance in self.scopes.stances.items() if stance != "like"}
        return {at: token for at, token in enumerate(self.tokens) if at not in taken}

    @cached_property
    def cues(self) -> frozenset[str]:
        return cues_of(self.free.values())

    @cached_property
    def unexplained(self) -> int:
        """How many characters mean nothing here."""
        return sum(
            len(token.text) if token.unknown_han else 2 for token in self.free.values() if token.unknown
        )

    def has(self, *cues: str) -> bool:
        return not self.cues.isdisjoint(cues)

    def numbers(self, cue: str) -> list[tuple[float, ...]]:
        return [token.sense.numbers for token in self.free.values() if token.has(cue)]


def read_message(text: str, tokens: Sequence[Token]) -> Message:
    scopes = find_scopes(tokens)
    cues = cues_of(tokens)
    pointed = not cues.isdisjoint((*POINT_CUES, *VIEW_CUES, "substitute", "people", "factor", "lack", "omit"))
    pointed = pointed or (bool(tokens) and tokens[-1].has("asks") and "how" not in cues)
    found = find_mentions(tokens, scopes, pointed=pointed)
    named = tuple(mention for mention in found if _is_name(mention, found, tokens, scopes, pointed))
    return Message(text, tokens, scopes, named)


def content_words(tokens: Iterable[Token]) -> str:
    """The tokens that carry meaning, neighbours joined and the rest apart."""
    words, end = "", -1
    for token in tokens:
        if token.has("action", "topic", "general") or token.sense.food or not token.has(*_EMPTY):
            words += token.text if token.start == end else f" {token.text}"
            end = token.end
    return words.strip()


def _is_name(
    mention: Mention, found: Sequence[Mention], tokens: Sequence[Token], scopes: Scopes, pointed: bool
) -> bool:
    parts = [tokens[at] for at in mention.span]
    cues = cues_of(token for at, token in enumerate(tokens) if at not in mention.span)
    clause = cues_of(tokens[at] for at in scopes.clause_of(mention.span.start) if at not in mention.span)
    asks_how = not clause.isdisjoint(("how", "recipe"))
    one_food = len(parts) == 1 and bool(parts[0].sense.food)
    if mention.known:
        stocked = one_food and not cues.isdisjoint(("have", "what_to_make", "pairings")) and not asks_how
        return not stocked and not (len(parts) == 1 and parts[0].tag("course") and "list" in cues)
    if not cues.isdisjoint(_SEVERAL_DISHES) and "have" not in clause:
        return mention.edible
    if any(other.known for other in found):
        beside = [tokens[at] for at in (mention.span.start - 1, mention.span.stop) if 0 <= at < len(tokens)]
        alone = not any(
            other.known and other.span.start in scopes.clause_of(mention.span.start) for other in found
        )
        joined = "and" in cues_of(beside) and not cues.isdisjoint(("compare", "common"))
        return mention.shaped and (joined or (alone and asks_how))
    if len(parts) == 1 and not parts[0].unknown:
        return mention.shaped
    if not cues.isdisjoint(("list", "what_to_make", "have", "pairings", "path")) and "missing" not in cues:
        return mention.shaped and (asks_how or "similar" in cues or "to_buy" in clause)
    if mention.shaped:
        return True
    only_foods = all(token.sense.food for token in parts)
    if only_foods and (len(parts) > 2 or "missing" in cues):
        return False
    if mention.edible:
        bare = cues <= {
            "filler",
            "light",
            "stop",
            "asks",
            "me",
            "acknowledge",
            "greeting",
            "correct",
            "passing",
        }
        return (
            asks_how or pointed or (bare and not parts[-1].unknown) or not clause.isdisjoint(("want", "make"))
        )
    how_to_make = "how" in clause and not clause.isdisjoint(("make", "technique"))
    return len(mention.name) > 1 and (
        how_to_make or not clause.isdisjoint(("recipe", "ingredients", "seasonings"))
    )
