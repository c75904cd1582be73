"""What is asked about a dish: which part of its recipe, or which fact."""

from collections.abc import Iterator, Sequence

from cookgraph.model.frame import Aspect, Question
from cookgraph.nlu.lexing.tokens import Token, cues_of
from cookgraph.nlu.message import Message, content_words
from cookgraph.nlu.things import RESTRICTING, Thing

_PLAIN_VIEWS: tuple[Aspect, ...] = (
    "ingredients", "seasonings", "prep", "stove", "tips", "tools", "difficulty", "calories", "servings",
    "cuisine",
)  # fmt: skip
_ASKING_WORDS = ("duration", "temperature", "amount", "size", "why", "confirm", "people", "factor")
_REFUSED = 0.6
_CARRIED = 40  # tokens of earlier clauses
_MEASURES: tuple[Aspect, ...] = ("temperature", "duration", "size")


def read_questions(message: Message, dishes: Sequence[Thing]) -> tuple[Question, ...]:
    """One question for each clause that asks something. The other clauses lend it their words."""
    questions: list[Question] = []
    waiting: list[Token] = []
    dish = ""
    for named, tokens, ends_asking in _clauses(message, dishes):
        if named:
            dish, waiting = named, []
        if cues_of(tokens) - {"light", "filler", "asks", "supposes"} == {"confirm"}:
            tokens, waiting = [*waiting, *tokens], []  # ……，没错吧
        if aspects := tuple(dict.fromkeys(_aspects(tokens, ends_asking))):
            pointed = cues_of(tokens).isdisjoint(("how", "what")) or any(
                token.has("form", "how_far") for token in tokens
            )
            own = tokens if _foods(tokens) or _actions(tokens) else [*waiting, *tokens]
            words = content_words(own, *_ASKING_WORDS)
            questions.append(Question(aspects, _foods(own), _actions(own), words, pointed, dish))
            waiting = []
        else:
            waiting = [*waiting, *tokens][-_CARRIED:]
    if not questions and (words := content_words(waiting)):
        questions.append(Question(("how",), _foods(waiting), _actions(waiting), words, dish=dish))
    if _asks_what_is_missing(message, questions):
        return (Question(("missing",)),)
    # 我想学清蒸鱼，要蒸多久 asks one thing, and so does an aside such as 减肥呢.
    definite = [question for question in questions if question.aspects not in (("recipe",), ("how",))]
    if definite and len({question.dish for question in questions if question.dish}) < 2:
        whole = message.has("people", "factor")
        return (*definite, *(question for question in questions if whole and question.aspects == ("recipe",)))
    recipes = [question for question in questions if question.aspects != ("how",)]
    return tuple(recipes or questions)


def _clauses(message: Message, dishes: Sequence[Thing]) -> Iterator[tuple[str, list[Token], bool]]:
    """The dish that each clause names, its other words, and whether it ends as a question."""
    names = {thing.span.start: thing.sense.dish or thing.span.text for thing in dishes}
    refused = [
        thing
        for thing in message.things
        if thing.refused and (thing.stated or thing.span.share(*RESTRICTING) > _REFUSED)
    ]
    taken = {at for thing in (*dishes, *refused) for at in range(thing.span.start, thing.span.end)}
    for clause in message.scores.clauses:
        tokens = message.tokens_in(clause.start, clause.stop)
        words = [token for token in tokens if not token.has("stop", "but")]
        if not words or (message.need_at(clause.start) == "tell" and len(message.scores.clauses) > 1):
            continue
        supposes = words[-1].has("supposes") and any(token.has("is", "then") for token in tokens)
        asks = supposes or any(token.has("asks") for token in tokens if token.start >= words[-1].start)
        named = [names[token.start] for token in tokens if token.start in names]
        yield "".join(named[-1:]), [token for token in words if token.start not in taken], asks


def _asks_what_is_missing(message: Message, questions: Sequence[Question]) -> bool:
    """Foods that the cook has, and any open question: 有芒果和牛奶，做得成X吗."""
    vague = {"which", "contains", "how", "ingredients", "missing"}
    if message.need_at(len(message.text)) == "scale":
        return False
    stocked = any(thing.role == "have" and thing.sense.food for thing in message.things)
    return stocked and bool(questions) and all(set(question.aspects) <= vague for question in questions)


def _foods(tokens: Sequence[Token]) -> tuple[str, ...]:
    named = [t.sense.food for t in tokens if t.sense.food and not t.has("seasonings", "ingredients", "stop")]
    return tuple(dict.fromkeys(named))


def _actions(tokens: Sequence[Token]) -> tuple[str, ...]:
    """The one asked about comes last: in 晾到多少度再泼 that is 晾."""
    if not any("action" in token.sense.cues for token in tokens):
        return ()
    measure = next((at + 1 for at, token in enumerate(tokens) if token.has(*_MEASURES)), 0)
    ordered = (*tokens[measure:], *tokens[:measure])
    return tuple(dict.fromkeys(token.text for token in ordered if token.has("action")))


def _aspects(tokens: Sequence[Token], ends_asking: bool) -> Iterator[Aspect]:
    cues, foods, actions = cues_of(tokens), _foods(tokens), _actions(tokens)
    yes_or_no = "how" not in cues and bool(
        cues & {"whether", "confirm"} or (ends_asking and "what" not in cues)
    )
    if telling := _telling(cues, yes_or_no, bool(actions)):
        yield telling
    elif definite := list(_definite(tokens, cues, bool(foods), bool(actions))):
        yield from definite
    elif not cues.isdisjoint(("easy", "hard")) and (yes_or_no or "how" in cues) and _is_verdict(cues):
        yield "difficulty"
    elif yes_or_no and any(token.sense.restriction for token in tokens):
        yield "suitable"
    elif "order" in cues and not ("whether" in cues and actions) and (foods or actions or "what" in cues):
        yield "order"
    elif yes_or_no and (foods or actions or any(token.sense.group or token.tag("tool") for token in tokens)):
        yield "contains"
    elif open_question := _open(tokens, cues, bool(foods), ends_asking):
        yield open_question


def _telling(cues: frozenset[str], yes_or_no: bool, actions: bool) -> Aspect | None:
    """The aspects that leave room for no other."""
    unmeasured = cues.isdisjoint(_MEASURES)
    holds: dict[Aspect, bool] = {
        "missing": "missing" in cues and unmeasured and not (yes_or_no and actions),
        "why": "why" in cues,
        "suitable": "eat_it" in cues,
        "spicy": "spicy" in cues or (yes_or_no and "hot" in cues),
        "check": yes_or_no and unmeasured and not cues.isdisjoint(("minutes", "heat_level", "degrees")),
        "water": "water" in cues and unmeasured and "amount" not in cues,
    }
    return next((aspect for aspect, found in holds.items() if found), None)


def _is_verdict(cues: frozenset[str]) -> bool:
    """新手能做吗 asks how hard it is; 新手怎么做 does not."""
    return "recipe" not in cues and not {"how", "make"} <= cues


def _definite(tokens: Sequence[Token], cues: frozenset[str], foods: bool, actions: bool) -> Iterator[Aspect]:
    measures = [measure for measure in _MEASURES if measure in cues]
    if "duration" in measures and ("altogether" in cues or ("total" in cues and not (actions or foods))):
        measures[measures.index("duration")] = "total_time"
    if "size" in measures and not cues.isdisjoint(("heat", "fire")):
        measures.remove("size")  # 火开多大
    views = [view for view in _PLAIN_VIEWS if view in cues]
    only_scene = bool(measures) or "prep" in views
    if any(
        token.has("heat", "fire") and not (only_scene and token.has("heat_level", "fire")) for token in tokens
    ):
        views.append("heat")
    if ("amount" in cues and foods and not {"temperature", "calories"} & cues) or (
        "amount" in cues and not views and not measures
    ):
        yield "amount"
    yield from measures
    about_one_food = foods and not cues.isdisjoint(("amount", "whether"))
    beside_the_point = ("prep", "stove", "ingredients", "seasonings") if measures or about_one_food else ()
    yield from (view for view in views if view not in beside_the_point)
    if views and "recipe" in cues and "and" in cues:
        yield "recipe"


def _open(tokens: Sequence[Token], cues: frozenset[str], foods: bool, ends_asking: bool) -> Aspect | None:
    """A question with no cue of its own: what, how, or something else."""
    detail = any(token.unknown_han or token.has("form") for token in tokens)
    steps = [token for token in tokens if token.has("action") and not token.has("technique", "make")]
    if not cues.isdisjoint(("recipe", "start_steps")):
        return "recipe"
    if "what" in cues:
        return "which" if foods or steps or detail or "action" in cues else "ingredients"
    if "how" in cues:
        after = next(tokens[at + 1 :] for at, token in enumerate(tokens) if token.has("how"))
        whole_dish = bool(after) and after[0].has("make", "technique")
        cooks_food = whole_dish and not after[0].has("action")
        return (
            "recipe" if (whole_dish and not foods) or cooks_food or not (foods or steps or detail) else "how"
        )
    if "or" in cues and (foods or "action" in cues):
        return "which"
    return "how" if detail and (ends_asking or "whether" in cues) else None
