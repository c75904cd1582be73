"""The searchable and countable parts of a request: foods, tags, limits and portions."""

import re
import time
from collections.abc import Iterator

from cookgraph.food.restrictions import banned_foods
from cookgraph.food.taxonomy import Taxonomy
from cookgraph.graph.postings import is_staple
from cookgraph.graph.tags import definition, rule, with_wider, words_of
from cookgraph.model.constraint import Constraint, Query
from cookgraph.model.frame import Portions, Subject
from cookgraph.model.labels import Role
from cookgraph.model.nutrition import Nutrient
from cookgraph.model.recipe import Tag
from cookgraph.nlu.message import Message
from cookgraph.nlu.people import months_of
from cookgraph.nlu.tables import head_count
from cookgraph.nlu.things import OVERRULES, RESTRICTING, Thing
from cookgraph.text.resources import vocabulary

_EASY_STARS, _HARD_STARS = 2, 4
_OLDEST_CHILD, _YOUNGEST_ELDER = 12 * 12, 70 * 12  # months
_EXPONENT = re.compile(r"\d+e\d+")
_IMPLIED = 0.03  # likewise, for a food when nothing else is wanted
_STOCKED: dict[Role | None, float] = {"have": 0.4, "food": 0.12}  # by role, the least chance of being at hand
_WANTED = 0.25  # the least chance at which a known word counts as a demand
_MEASURED = (
    "minutes",
    "stars",
    "kcal",
    "easy",
    "hard",
    "food_count",
    "month",
    "in_season",
    "people",
    "count",
)
_NO_DEMAND = (
    "idle",
    "meal",
    "filler",
    "light",
    "of",
    "dish_word",
    "make",
    "days",
    "table",
    "balance",
    "clock",
)


def read_query(message: Message, taxonomy: Taxonomy) -> Query:
    wanted = [thing for thing in message.things if _is_wanted(thing)]
    stocked = [
        t.sense.food
        for t in message.things
        if t.sense.food and t.span.share("have", "want") > _STOCKED.get(t.role, 1) and not _is_wanted(t)
    ]
    tags = _tags(message, wanted)
    foods = [food for thing in wanted if not _tag(thing, message) for food in _foods(thing, taxonomy)]
    if not (foods or stocked or any(tag.kind == "course" for tag in tags)):
        foods = _implied(message, taxonomy)
    if not foods and not stocked and tags == [Tag("taste", rule("sweet"))]:
        tags = [Tag("course", rule("not_meals"))]  # 甜的, and no more, is a dessert
    stars, at_least = _last(message, "stars"), message.has("at_least")
    is_hard = message.has("hard") and not message.has("easy", "stars") and _is_demand(message, "hard")
    rich, low = _nutrients(message)
    return Query(
        foods=_widest(foods, taxonomy),
        any_food=(message.has("or", "either") or any(not t.sense.food and t.sense.group for t in wanted))
        and len(foods) > 1,
        tags=tuple(dict.fromkeys(tags)),
        any_course=message.has("or", "either") and len({t for t in tags if t.kind == "course"}) > 1,
        pantry=_widest(stocked, taxonomy),
        max_minutes=_last(message, "minutes") if _is_time_limit(message) else None,
        max_difficulty=(None if at_least else stars) or (_EASY_STARS if message.has("easy") else None),
        min_difficulty=(stars if at_least else None) or (_HARD_STARS if is_hard else None),
        max_calories=_last(message, "kcal"),
        max_foods=_last(message, "food_count"),
        month=(_last(message, "month") or time.localtime().tm_mon) if _is_seasonal(message) else None,
        rich_in=rich,
        low_in=low,
        titled=tuple(t.span.text for t in wanted if _is_narrower(t)),
    )


def unapplied(message: Message) -> tuple[str, ...]:
    """The demands in which nothing is recognised."""
    vague = (
        thing.span
        for thing in message.things
        if thing.role in ("cond", "want", "less", "have") and not (thing.sense.is_thing or thing.sense.dish)
    )
    words = [
        span.text
        for span in vague
        if not any(token.has(*_MEASURED, "nutrient") for token in message.tokens_in(span.start, span.end))
        and not all(token.has(*_NO_DEMAND) for token in message.tokens_in(span.start, span.end))
    ]
    prices = re.findall(vocabulary("dish_words")["price"], message.text)
    return tuple(dict.fromkeys([*prices, *(word for word in words if word not in "".join(prices))]))


def subject_of(thing: Thing, message: Message) -> Subject:
    """With the amount that stands beside it."""
    span = thing.span
    before = message.tokens_in(max(span.start - 2, 0), span.start)[::-1]
    near = (*before, *message.tokens_in(span.end, span.end + 3))
    amount = next((token.text for token in near if token.has("quantity") and not token.has("amount")), "")
    return Subject(span.text, thing.sense.food, amount)


def nutrients_named(text: str) -> list[Nutrient]:
    """In the order of the table."""
    return [name for name, words in vocabulary("nutrients")["names"].items() if re.search(words, text)]


def read_portions(message: Message) -> Portions:
    people = head_count(message)
    factor = next((number for number, *_ in message.numbers("factor")), None)
    if people or factor is not None:
        return Portions(people=people or None, factor=None if people else factor)
    measured = (subject_of(thing, message) for thing in message.things if thing.sense.food)
    stock = next((subject for subject in measured if subject.amount), None)
    if stock and not message.has("confirm", "or", "why", "whether"):
        return Portions(food=stock.food, food_amount=stock.amount)
    loose = [token.text for token in message.tokens if token.has("quantity") and not token.has("filler")]
    return (
        Portions(food_amount=loose[-1])
        if loose and message.need_at(len(message.text)) == "scale"
        else Portions()
    )


def protein_grams(message: Message) -> int | None:
    found = re.search(vocabulary("nutrients")["protein_grams"], message.text)
    return int(found[1] or found[2]) if found else None


def impossible(message: Message) -> str:
    """A number of people or a time of day that cannot be."""
    if found := _EXPONENT.search(message.text):
        return found[0]
    for token in message.tokens if message.has("no_number", "clock") else ():
        hour, minute = (*token.sense.numbers, 0, 0)[:2]
        if token.has("no_number") or (token.has("clock") and (hour > 24 or minute > 59)):
            return token.text
    return ""


def _last(message: Message, cue: str) -> int | None:
    numbers = message.numbers(cue)
    return max(round(numbers[-1][0]), 1) if numbers else None


def _is_demand(message: Message, cue: str) -> bool:
    """Whether the network takes such a word for a demand, and not for background."""
    spans = [thing.span for thing in message.things if thing.role == "cond"]
    words = [token for token in message.tokens if token.has(cue)]
    return any(span.start < word.end and word.start < span.end for word in words[-3:] for span in spans)


def _is_time_limit(message: Message) -> bool:
    if any(token.has("minutes") and token.has("days") for token in message.tokens):
        return False
    return (_last(message, "minutes") or 0) <= 60 or _is_demand(message, "minutes")


def _is_seasonal(message: Message) -> bool:
    return message.has("in_season") or (_is_demand(message, "month") and (_last(message, "month") or 0) <= 12)


def _is_wanted(thing: Thing) -> bool:
    span, sense = thing.span, thing.sense
    if thing.stated == thing.role == "want":
        return True
    unwanted = span.share("lack", "less") > max(_WANTED, span.share("want", "cond"))
    if thing.role in (*RESTRICTING, "lack") or unwanted or sense.restriction:
        return False
    if thing.role == "have":
        return not sense.food  # an appliance
    if thing.role in (None, "food") and sense.tags and (not sense.food or sense.tags[0].kind == "course"):
        return span.share("want", "cond") > _WANTED / 10
    return span.share("want", "cond", "like", "instead", "dish") > _WANTED


def _implied(message: Message, taxonomy: Taxonomy) -> list[str]:
    """With no other wish, 牛肉可以，猪肉不行 asks for beef, and so does a food that is the request's only
    noun.
    """
    alone = len(message.scores.clauses) == 1
    refuses = any(thing.role in ("omit", "avoid") for thing in message.things)
    foods = [
        thing.sense.food
        for thing in message.things
        if (refuses and thing.role == "ok" and thing.span.share("ok") > OVERRULES)
        or (thing.role == "food" and (alone or thing.span.share("want", "have", "dish") > _IMPLIED))
        or (thing.role is None and not thing.stated and (thing.marked or (alone and thing.span.text[1:])))
    ]
    return [f for f in foods if f and not (refuses and (taxonomy.is_seasoning(f) or taxonomy.is_aromatic(f)))]


def _foods(thing: Thing, taxonomy: Taxonomy) -> tuple[str, ...]:
    sense = thing.sense
    if "broth" in sense.cues:
        return (taxonomy.names[thing.span.text[:-1]],)  # 鸡汤 asks for soups of chicken
    if sense.food:
        return () if thing.role == "cond" and is_staple(sense.food, taxonomy) else (sense.food,)
    return banned_foods(Constraint("avoid", sense.group), taxonomy) if sense.group else ()


def _is_narrower(thing: Thing) -> bool:
    """滑炒 and 黄牛肉 are searched as 炒 and 牛肉, but dishes that are called so come first."""
    names = (thing.sense.food, *(tag.name for tag in thing.sense.tags))
    return (
        thing.sense.is_thing
        and len(thing.span.text) > 1
        and (thing.span.text not in names or "prepared" in thing.sense.cues)
    )


def _tags(message: Message, wanted: list[Thing]) -> list[Tag]:
    tags = [tag for thing in wanted if (tag := _tag(thing, message))]
    tags += [Tag("course", rule("courses")["soup"]) for thing in wanted if "broth" in thing.sense.cues]
    tags += _of_people(message)
    if message.has("morning") and message.has("eating") and not any(tag.kind == "course" for tag in tags):
        asked_now = len(message.scores.clauses) == 1 or _is_demand(message, "morning")
        tags += [Tag("course", rule("breakfast"))] * asked_now
    # 盖饭炒饭 is any rice dish, while 炒饭类的主食 is fried rice.
    dishes = [tag for tag in tags if tag.kind == "course" and words_of(tag, "is")]
    tags = [tag for tag in tags if not any(wider in dishes for wider in with_wider(tag)[1:])]
    if any(
        tag.name in (rule("courses")["soup"], rule("courses")["congee"]) for tag in tags
    ) and not message.has("or"):
        tags = [tag for tag in tags if tag.name != rule("courses")["drink"]]  # 喝的汤 is no drink
    if len([tag for tag in tags if tag.kind == "cuisine"]) > 1 or any(t.sense.food for t in wanted):
        tags = [tag for tag in tags if tag.name != rule("homely")]  # 四川的家常菜 is not "either"
    return tags


def _of_people(message: Message) -> Iterator[Tag]:
    """Who it is for, and how they feel, leans the list one way."""
    for span in message.spans:
        months = months_of(span.text) if span.role == "age" else None
        if months is not None and not _OLDEST_CHILD < months < _YOUNGEST_ELDER:
            yield Tag("scenario", rule("child" if months <= _OLDEST_CHILD else "elderly"))
        elif span.role not in ("away", "other") and not any(t.role in RESTRICTING for t in message.things):
            tags = (token.tag("scenario") for token in message.tokens_in(span.start, span.end))
            yield from (tag for tag in tags if tag and definition(tag))


def _tag(thing: Thing, message: Message) -> Tag | None:
    sense = thing.sense
    if "any_technique" in sense.cues and message.has("how", "what") and thing.span.share("cond") < OVERRULES:
        return None
    if thing.role == "have":
        return next((tag for tag in sense.tags if tag.kind == "tool"), None)
    # 汤 and 面条 are foods too, but asked for they are a course; 孜然 is a taste too, but first a food.
    kinds = ("course", "scenario", "taste") if thing.role == "cond" else ("course", "scenario")
    return next((tag for tag in sense.tags if not sense.food or tag.kind in kinds), None)


def _nutrients(message: Message) -> tuple[tuple[Nutrient, ...], tuple[Nutrient, ...]]:
    words = vocabulary("nutrients")

    def named(key: str) -> list[Nutrient]:
        return [n for found in re.finditer(words[key], message.text) for n in nutrients_named(found[0])]

    less = (words["less"].get(thing.span.text) for thing in message.things if thing.role == "less")
    low = tuple(dict.fromkeys([*named("low"), *filter(None, less)]))
    rich: list[Nutrient] = [*named("rich"), "protein"] if protein_grams(message) else named("rich")
    return tuple(n for n in dict.fromkeys(rich) if n not in low), low


def _widest(foods: list[str], taxonomy: Taxonomy) -> tuple[str, ...]:
    """大闸蟹 and 螃蟹 in one message are one wish."""
    unique = dict.fromkeys(foods)
    wider = [food for food in unique if not taxonomy.foods[food].generic]
    return tuple(
        food for food in unique if not any(food != kind and taxonomy.is_a(food, kind) for kind in wider)
    )
