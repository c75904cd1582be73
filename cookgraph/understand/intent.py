"""The decision table: the first row that holds names the intent."""

from collections.abc import Callable
from dataclasses import dataclass

from cookgraph.food.taxonomy import Taxonomy
from cookgraph.model.constraint import Query
from cookgraph.model.frame import Intent, Portions, Question, Smalltalk
from cookgraph.understand.message import Message
from cookgraph.understand.statements import Statements

SMALLTALK: tuple[Smalltalk, ...] = ("identity", "help", "thanks", "farewell", "greeting", "acknowledge")
_PLAINLY_COOKING = (
    "ingredients",
    "seasonings",
    "heat",
    "topic",
    "calories",
    "dish_word",
    "technique",
    "table",
)
_OF_THE_KITCHEN = (
    "recipe", "what_to_make", "ingredients", "seasonings", "heat", "topic", "calories", "dish_word", "table",
    "balance", "meal", "shopping", "forget", "recall", "minutes", "stars", "kcal", "another_menu", "what_not",
)  # fmt: skip
_ABOUT_EATING = (
    "list", "eating", "menu", "like", "kitchen_word", "have", "action", "make", "substitute", "takes_food",
    "easy", "missing", "similar", "pairings",
)  # fmt: skip
_NOT_PAGING = (
    "position", "another_menu", "menu", "it", "back", "how", "minutes", "stars", "kcal", "easy", "missing", "ingredients",
    "seasonings", "tips", "people", "factor", "next_step", "action", "substitute", "what_to_make", "table",
)  # fmt: skip
_CHATTER = 3  # unexplained characters beyond which a food alone is not a request


@dataclass(frozen=True)
class Reading:
    message: Message
    said: Statements
    query: Query
    questions: tuple[Question, ...]
    portions: Portions
    taxonomy: Taxonomy

    def has(self, *cues: str) -> bool:
        return self.message.has(*cues)

    @property
    def dishes(self) -> int:
        return len(self.message.mentions)

    @property
    def titled(self) -> bool:
        return any(mention.known for mention in self.message.mentions)

    @property
    def points_at_dish(self) -> bool:
        return self.dishes > 0 or self.has("position", "it", "back")

    @property
    def aspects(self) -> set[str]:
        return {aspect for question in self.questions for aspect in question.aspects}

    @property
    def asks_detail(self) -> bool:
        """Whether it asks something that only one recipe, or a guide, can answer."""
        return bool(self.aspects - {"recipe", "ingredients", "which", "contains", "how", "order", "suitable"})

    @property
    def wishes(self) -> int:
        """How many things it asks a list of dishes to have."""
        query = self.query
        limits = (query.max_minutes, query.max_difficulty, query.min_difficulty, query.max_calories)
        tags = [token for token in self.message.free.values() if token.has("family") and token.sense.tags]
        return len(query.foods) + len(query.pantry) + len(query.tags) - len(tags) + sum(map(bool, limits))

    @property
    def scenarios(self) -> int:
        return sum(tag.kind == "scenario" for tag in self.query.tags)

    @property
    def asks_for_list(self) -> bool:
        return self.has("list", "what_to_make") or (
            self.has("dish_word") and self.has("what", "whether", "asks")
        )

    @property
    def states(self) -> bool:
        return bool(
            self.said.lasting or self.said.retracted or self.said.waived or self.message.scopes.unclear
        )


def _off_topic(r: Reading) -> bool:
    if not r.has("off_topic"):
        return False
    # Another subject in passing (天气冷, 边看电影边吃) does not hide a request to cook.
    asks_dish = r.titled and (r.has("recipe", "make", "technique", *_PLAINLY_COOKING) or r.asks_detail)
    edible = r.query.foods or any(tag.kind == "course" for tag in r.query.tags)
    asks_list = r.has("what_to_make") or (r.has("list", "what") and (edible or r.has("dish_word")))
    restricts = any(token.has("refuse", "allergy") or token.sense.restriction for token in r.message.tokens)
    return not (asks_dish or asks_list or r.query.pantry or restricts)


def _faint(r: Reading) -> bool:
    """Much is unexplained, and what is known could be chance: a place, a number, a food in a song."""
    tokens, scopes = r.message.tokens, r.message.scopes
    unknown = sum(len(token.text) for token in tokens if token.unknown)
    if unknown < 2 or r.titled or r.has(*_OF_THE_KITCHEN) or scopes.alarms:
        return False
    if any(mention.shaped for mention in r.message.mentions) or (r.dishes and r.has("how")):
        return False
    telling = (
        token
        for token in tokens
        if token.sense.food
        or token.sense.group
        or token.sense.restriction
        or token.tag("course", "tool", "taste", "technique")
    )
    known = sum(len(token.text) for token in telling if len(token.text) > 1)
    if 2 * known >= unknown or any(token.has("refuse") and len(token.text) > 1 for token in tokens):
        return False
    hinted = known or r.wishes or r.dishes or r.query.tags or r.query.constraints or r.has("people")
    return not (hinted and r.has(*_ABOUT_EATING))


def _substitute(r: Reading) -> bool:
    foods = len(r.said.omitted) + len(r.query.foods)
    if r.has("substitute") and not r.has("correct"):
        return foods > 0
    worried = (
        r.has("general", "whether", "asks", "permitted", "what")
        and not r.asks_for_list
        and not r.has("narrow")
    )
    lacks = r.dishes > 0 or "lack" in r.message.scopes.stances.values() or r.has("general")
    worried = worried and lacks and not r.has("topic") and "recipe" not in r.aspects
    lacking = bool(r.said.omitted) and worried and not r.query.tags and not r.has("dish_word", "of")
    return lacking or (r.has("substitute") and r.has("what", "whether", "asks") and foods > 0)


def _menu(r: Reading) -> bool:
    if r.titled and r.asks_detail:
        return False
    if r.has("table", "balance") or (
        r.has("menu") and (r.has("people") or r.message.unexplained <= _CHATTER)
    ):
        return True
    planned = r.has("plan", "meal", "what_to_make", "lunches")
    if (r.has("days") and planned and not r.has("topic", "passing")) or (r.has("days") and r.has("plan")):
        return not r.dishes
    return r.has("people") and (planned or r.has("count")) and not r.dishes and not r.asks_detail


def _guide(r: Reading) -> bool:
    if r.titled or r.has("position", "it") or (r.asks_for_list and not r.has("general", "topic")):
        return False
    browses = r.query.max_minutes or any(tag.kind in ("course", "cuisine", "taste") for tag in r.query.tags)
    if r.has("topic") and r.has("general", "how") and not r.has("list", "what_to_make"):
        return True
    if (browses or r.query.constraints) and (r.asks_for_list or not r.questions or r.has("want")):
        return False
    if r.has("topic") and (
        r.has("general") or not (r.dishes or (r.has("what_to_make", "dish_word") and r.has("list")))
    ):
        return not r.has("what_to_make")
    return r.has("general", "what_not") and r.wishes > 0 and not r.has("what_to_make")


def _choose(r: Reading) -> bool:
    """One word alone that is too wide (肉), or is of two kinds (蒜蓉)."""
    words = [token for token in r.message.free.values() if token.sense.food or token.sense.tags]
    if len(words) != 1 or len(r.query.foods) != 1 or r.dishes or r.query.constraints or r.message.unexplained:
        return False
    generic = r.taxonomy.foods[r.query.foods[0]].generic and len(words[0].text) == 1 and not r.asks_for_list
    return (generic or (words[0].tag("taste") is not None and not r.has("list"))) and not r.aspects - {
        "recipe",
        "how",
        "which",
    }


def _search(r: Reading) -> bool:
    if r.dishes or (
        r.points_at_dish
        and not r.has("narrow")
        and not ((r.asks_for_list or (r.has("it") and not r.questions)) and r.wishes)
    ):
        return False
    if (
        r.has("what_to_make")
        or (r.query.pantry and not r.asks_detail)
        or (r.has("list", "amount") and r.has("recipe") and r.wishes)
    ):
        return True
    if r.asks_for_list and not (r.aspects & {"tips", "seasonings", "tools", "prep"} and not r.query.tags):
        return r.wishes > 0 or bool(r.query.constraints) or r.has("dish_word") or r.message.unexplained < 2
    if r.asks_detail and not (r.query.max_minutes or r.query.max_calories or r.has("stars", "easy")):
        return False
    if r.aspects & {"check", "order", "ingredients"} and r.aspects != {"ingredients"}:
        return False
    requested = r.has(
        "how", "recipe", "want", "dish_word", "whether", "make", "what", "narrow", "correct", "have"
    )
    calm = requested or r.message.unexplained <= _CHATTER or r.wishes > 1 or bool(r.query.constraints)
    return calm and (r.wishes > 0 or bool(r.query.constraints))


def _about_dish(r: Reading) -> bool:
    if r.dishes or r.has("position") or r.portions != Portions():
        return True
    if r.has("it", "back", "that_one") and r.message.unexplained <= _CHATTER:
        return bool(r.questions) or not r.has(*SMALLTALK)
    cooks = r.has("action", "kitchen_word", *_PLAINLY_COOKING) or r.wishes > 0
    return bool(r.questions) and (cooks or r.message.unexplained < 2) and (cooks or not r.has(*SMALLTALK))


_TABLE: tuple[tuple[Intent, Callable[[Reading], object]], ...] = (
    (
        "forget",
        lambda r: (
            r.has("forget")
            and not r.dishes
            and (r.message.unexplained < 2 or r.states)
            and not r.asks_for_list
        ),
    ),
    (
        "recall",
        lambda r: (
            r.has("recall")
            and not r.dishes
            and not r.has("what_to_make")
            and (r.message.is_question or not r.said.lasting)
        ),
    ),
    ("recall", lambda r: r.has("what_not") and r.has("me", "family") and not r.wishes and not r.dishes),
    ("chat", lambda r: _off_topic(r) or (r.has("identity", "help") and not r.dishes and not r.wishes)),
    (
        "more",
        lambda r: (
            r.has("restless")
            and not (
                r.dishes
                or r.query.foods
                or r.query.tags
                or r.query.constraints
                or r.has(*_NOT_PAGING)
                or r.asks_detail
            )
        ),
    ),
    ("unknown", _faint),
    ("web", lambda r: r.has("web")),
    ("statistics", lambda r: r.has("statistics") and not r.wishes and not r.dishes),
    (
        "step",
        lambda r: (
            r.has("step_number") or (r.has("next_step", "previous_step", "start_steps") and not r.dishes)
        ),
    ),
    ("another_menu", lambda r: r.has("another_menu")),
    (
        "timeline",
        lambda r: (
            r.has("timeline", "clock")
            and not (r.dishes == 1 and r.asks_detail)
            and not (_menu(r) and not r.dishes)
        ),
    ),
    (
        "shopping",
        lambda r: (
            (r.has("shopping") and not (r.wishes and not r.dishes and not r.query.pantry))
            or (r.has("to_buy") and (r.dishes > 1 or r.has("this_table")))
        ),
    ),
    ("swap", lambda r: r.has("swap") and r.has("position") and not r.has("reset")),
    ("menu", _menu),
    ("substitute", _substitute),
    ("common", lambda r: r.has("common") and (r.dishes > 1 or r.has("position"))),
    ("compare", lambda r: r.has("compare", "or") and r.dishes + len(r.message.numbers("position")) > 1),
    ("path", lambda r: r.has("path") and r.wishes + r.dishes > 1),
    ("similar", lambda r: r.has("similar") and not r.query.foods and r.message.unexplained <= _CHATTER),
    (
        "pairings",
        lambda r: r.has("pairings") and r.has("what", "and") and r.wishes == len(r.query.foods) == 1,
    ),
    ("more", lambda r: r.has("more") and not r.dishes and not r.query.foods and r.wishes == r.scenarios),
    ("guide", _guide),
    ("note", lambda r: r.states and not (r.asks_for_list or r.dishes or r.questions or _wants_more(r))),
    (
        "exists",
        lambda r: r.dishes == 1 and r.has("exists", "whether") and r.aspects <= {"how"} and not r.wishes,
    ),
    ("choose", lambda r: _choose(r) or (r.has("options") and r.dishes > 1)),
    ("search", _search),
    ("dish", _about_dish),
    ("chat", lambda r: r.has(*SMALLTALK)),
)


def _wants_more(r: Reading) -> bool:
    """Whether a statement comes with a wish for dishes, beyond what it says is liked or owned."""
    liked = sum(fact.relation in ("likes", "has_tool") for fact in r.said.lasting)
    return r.wishes > liked and not r.has("remember")


def decide_intent(reading: Reading) -> Intent:
    return next((intent for intent, holds in _TABLE if holds(reading)), "unknown")
