"""What a stretch of an order names."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from cookgraph.graph.tags import rule
from cookgraph.model.constraint import Query
from cookgraph.model.order import Mention
from cookgraph.model.recipe import Tag
from cookgraph.nlu.days import days_in, slots_in
from cookgraph.nlu.message import Message
from cookgraph.nlu.things import RESTRICTING, Thing
from cookgraph.text.plan_words import compiled, says, words

_EASY_STARS, _QUICK_MINUTES = 2, 25
_NAME = 0.5  # the reader's confidence at which words that the lexicon lacks are a dish's name


def is_dish(thing: Thing) -> bool:
    sense, span = thing.sense, thing.span
    if sense.tags and sense.tags[0].kind == "course" and not sense.dish:
        return False
    named = span.role == "dish" and thing.marked and span.share("dish") > _NAME and len(span.text) > 1
    return (
        named
        or (bool(sense.dish) and not (sense.food and len(span.text) < 3))
        or (span.role == "omit" and not sense.is_thing)
    )


def known_things(message: Message, within: range | None = None) -> Iterator[Thing]:
    """Without the words for a meal, and without a name that runs into an order's own words."""
    own = _own_words(message.text)
    for thing in message.things:
        span = thing.span
        if (within is None or span.start in within) and (thing.sense.is_thing or is_dish(thing)):
            cut = not own.isdisjoint(range(span.start, span.end))
            yield from () if cut or says("no_dish", span.text) else (thing,)


@lru_cache(maxsize=1)  # every clause of a long message asks
def _own_words(text: str) -> set[int]:
    return {at for found in compiled(words()["no_name"]).finditer(text) for at in range(*found.span())}


def mention(message: Message, spans: Sequence[range], *, wanted: bool = False) -> Mention:
    """With `wanted`, what is turned down or lacking is left out."""
    text = ",".join(message.text[span.start : span.stop] for span in spans if span)
    things = [
        thing
        for span in spans
        for thing in known_things(message, span)
        if not (wanted and _is_unwanted(thing))
    ]
    kinds = [thing for thing in things if not is_dish(thing)]
    tokens = [token for span in spans if span for token in message.tokens_in(span.start, span.stop)]
    positions = [int(token.sense.numbers[0]) for token in tokens if token.has("position")]
    minutes = [
        round(token.sense.numbers[0]) for token in tokens if token.has("minutes") and not token.has("days")
    ]
    bare = compiled(words()["bare_position"]).match(text)
    return Mention(
        text,
        days_in(text),
        slots_in(text),
        dishes=tuple(_name(thing, message.text) for thing in things if is_dish(thing)),
        foods=tuple(thing.sense.food for thing in kinds if thing.sense.food and not tag_of(thing)),
        tags=_tags(kinds, text, wanted=wanted),
        positions=(int(bare[1]),) if bare else tuple(positions),
        query=Query(
            max_difficulty=_EASY_STARS if says("easier", text) else None,
            max_minutes=next(iter(minutes), _QUICK_MINUTES if says("quicker", text) else None),
        ),
    )


def _name(dish: Thing, text: str) -> str:
    """The 排 of 牛腩排到周日 is no part of it."""
    name = dish.sense.dish or dish.span.text
    return name[:-1] if compiled(words()["swallowed_verb"]).match(text, dish.span.end - 1) else name


def _tags(things: Sequence[Thing], text: str, *, wanted: bool) -> tuple[Tag, ...]:
    """Something sweet to end with is a dessert, and what a child can eat is a dish for children."""
    tags = dict.fromkeys(tag for thing in things if (tag := tag_of(thing)))
    if wanted and says("dessert", text):
        return (Tag("course", rule("not_meals")),)
    if wanted and not things and says("for_children", text):
        return (Tag("scenario", rule("child")),)
    return tuple(tags)


def _is_unwanted(thing: Thing) -> bool:
    """A table that has no staple wants one."""
    lacking = "lack" in (thing.stated, thing.role) and not tag_of(thing)
    return lacking or thing.stated in RESTRICTING or thing.role in ("less", "avoid", "allergy", "maybe")


def tag_of(thing: Thing) -> Tag | None:
    """汤 and 面条 are foods too, but at a table they are a course."""
    if thing.span.text in words()["meat"].split():
        return Tag("course", rule("courses")["meat"])
    kinds = ("course", "taste") if thing.span.role == "cond" else ("course",)
    return next((tag for tag in thing.sense.tags if not thing.sense.food or tag.kind in kinds), None)
