"""Text to Parse."""

import re
from collections.abc import Sequence
from dataclasses import replace

from cookgraph.food.taxonomy import Taxonomy
from cookgraph.graph.tags import rule
from cookgraph.model.constraint import Constraint
from cookgraph.model.frame import Aspect, Frame
from cookgraph.model.labels import HEALTH, KNOWLEDGE, NEEDS, Need, Scene
from cookgraph.model.order import Situation
from cookgraph.model.parse import Alarm, Clause, Entity, Parse, Request, Restriction, Statements
from cookgraph.nlu.commands import with_commands
from cookgraph.nlu.eaters import is_baby_apart, without_baby
from cookgraph.nlu.grouping import grouped
from cookgraph.nlu.hazards import passing_alarms, read_alarms
from cookgraph.nlu.lexing.lexicon import Lexicon
from cookgraph.nlu.message import Message, content_words, read_message
from cookgraph.nlu.network import Floats
from cookgraph.nlu.people import months_of
from cookgraph.nlu.questions import read_questions
from cookgraph.nlu.slots import (
    impossible,
    protein_grams,
    read_portions,
    read_query,
    subject_of,
    unapplied,
)
from cookgraph.nlu.statements import read_statements
from cookgraph.nlu.tables import read_setting, read_table
from cookgraph.nlu.things import RESTRICTING, Thing
from cookgraph.text.normalize import simplified
from cookgraph.text.resources import vocabulary

_NO_HAZARD, _LIKELY, _CERTAIN_HAZARD = 0.5, 0.6, 0.95
_COOKING = ("ideas", "refine", "recipe", "menu")
_MECHANICAL = {"choking", "bone", "swallowed_object", "burn", "cut", "choking_shape"}
_COMPARED: dict[Aspect, tuple[str, ...]] = {
    "total_time": ("quicker", "duration"),
    "difficulty": ("simpler", "difficulty", "easy"),
    "calories": ("calories",),
    "spicy": ("spicy", "hot"),
}


def parse(
    text: str, scene: Scene, lexicon: Lexicon, taxonomy: Taxonomy, situation: Situation | None = None
) -> Parse:
    message = read_message(text, scene, lexicon, taxonomy)
    scores = message.scores
    groups = grouped(message)
    others = {clause for clauses, _ in groups[1:] for clause in clauses}
    main = message.within(set(range(len(scores.clauses))) - others) if others else message
    parts = [main, *(message.within(clauses) for clauses, _ in groups[1:])]
    if baby_apart := is_baby_apart(message):
        parts = [without_baby(part) for part in parts]
    requests = [_request(text, part, odds, taxonomy) for part, (_, odds) in zip(parts, groups, strict=True)]
    requests = _without_asides(requests, parts)
    ordered = with_commands(requests[0].frame, message, scene, situation, taxonomy)
    requests[0] = Request(ordered, requests[0].odds)
    if (plain := simplified(text)) != text:  # orders have kept the user's own spelling of a note
        requests = [replace(each, frame=replace(each.frame, text=plain)) for each in requests]
    alarms = read_alarms(message, lambda rest: read_message(rest, scene, lexicon, taxonomy))
    statements = read_statements(message, taxonomy, asks=requests[0].frame.intent != "tell")
    statements = replace(statements, baby_apart=True) if baby_apart else statements
    if alarms and _is_standing_allergy(alarms, message):
        alarms = tuple(replace(alarm, sure=False) for alarm in alarms)
    if alarms and requests[0].frame.intent == "ideas" and _shuns_alcohol(alarms, message, taxonomy):
        alarms = tuple(replace(alarm, sure=False) for alarm in alarms)
        none = Restriction(Constraint("avoid", rule("alcohol")), "passing")
        statements = replace(statements, restrictions=(*statements.restrictions, none))
    if not alarms and requests[0].frame.intent in _COOKING:
        alarms = passing_alarms(message.text)
    return Parse(
        clauses=tuple(
            Clause(message.text[span.start : span.stop], NEEDS[int(odds.argmax())], float(odds.max()))
            for span, odds in zip(scores.clauses, scores.needs, strict=True)
        ),
        entities=_entities(message),
        requests=tuple(requests),
        statements=_apart_from(alarms, statements),
        alarms=alarms,
    )


def _without_asides(requests: list[Request], parts: Sequence[Message]) -> list[Request]:
    """Beside a question, 有啥办法 asks for no dishes, and a dish that is only named for no recipe."""
    if not any(request.frame.intent in (*KNOWLEDGE, "substitute") for request in requests):
        return requests

    def is_aside(frame: Frame, part: Message) -> bool:
        if frame.intent == "recipe":
            return not part.has("how", "recipe", "exists")
        return frame.intent == "ideas" and not part.things and frame is not requests[0].frame

    return [each for each, part in zip(requests, parts, strict=True) if not is_aside(each.frame, part)]


def _is_standing_allergy(alarms: Sequence[Alarm], message: Message) -> bool:
    """Symptoms that are told as what a food always does or once did, with no word for now."""
    hazard = message.scores.needs[:, NEEDS.index("hazard")].max()
    allergic = any(thing.span.share("allergy", "maybe") > _LIKELY for thing in message.things)
    known = any(thing.span.share("allergy") > _LIKELY for thing in message.things)
    now, always = (re.search(vocabulary("explicit")[name], message.text) for name in ("just_now", "always"))
    standing = (
        (known and hazard < _NO_HAZARD) or (always and allergic and hazard < _CERTAIN_HAZARD)
    ) and not now
    return bool(standing) and {alarm.kind for alarm in alarms} <= {"anaphylaxis", "rash", "poisoning"}


def _shuns_alcohol(alarms: Sequence[Alarm], message: Message, taxonomy: Taxonomy) -> bool:
    """Whoever is on a medicine and turns down every drink that they name knows the danger already."""
    drinks = [
        t for t in message.things if t.sense.food and rule("alcohol") in taxonomy.contents(t.sense.food)
    ]
    warned = {alarm.kind for alarm in alarms} == {"alcohol_medicine"}
    return (
        warned
        and bool(drinks)
        and all(t.refused and (t.stated or t.span.share(*RESTRICTING) > _LIKELY) for t in drinks)
    )


def _apart_from(alarms: Sequence[Alarm], said: Statements) -> Statements:
    """The food that somebody choked on is not suspected of causing an allergy."""
    kinds = {alarm.kind for alarm in alarms if alarm.sure}
    if not kinds or not kinds <= _MECHANICAL:
        return said
    return replace(said, restrictions=tuple(found for found in said.restrictions if found.term != "doubtful"))


def _request(text: str, message: Message, odds: Floats, taxonomy: Taxonomy) -> Request:
    need: Need = NEEDS[int(odds.argmax())]
    dishes = _dishes(message)
    named = [thing for thing in message.things if _is_subject(thing, message.text)]
    ages = (months_of(span.text) for span in message.spans if span.role == "age")
    query, loose = read_query(message, taxonomy), unapplied(message)
    if loose or any(tag.kind == "scenario" for tag in query.tags):
        query = replace(query, wish=text)
    frame = Frame(
        need,
        text=text,
        dishes=tuple(dict.fromkeys(thing.sense.dish or thing.span.text for thing in dishes)),
        positions=tuple(int(number) for number, *_ in message.numbers("position")),
        refers_back=message.has("back"),
        to_first=message.has("first"),
        picks=message.has("that_one"),
        points=message.has("it"),
        corrects=message.has("correct") or _is_ellipsis(message),
        questions=read_questions(message, dishes),
        words=content_words((token for token in message.tokens if not token.sense.dish), "why"),
        query=query,
        subjects=tuple(dict.fromkeys(subject_of(thing, message) for thing in named)),
        tags=tuple(dict.fromkeys(tag for thing in message.things for tag in thing.sense.tags[:1])),
        tag_words=tuple(thing.span.text for thing in message.things if thing.sense.tags),
        refused=tuple(name for t in message.things if t.role in RESTRICTING for name in _names(t)),
        compared=tuple(aspect for aspect, cues in _COMPARED.items() if message.has(*cues)),
        replaced=tuple(subject_of(t, message) for t in named if t.role in ("lack", "less", *RESTRICTING)),
        lessens=any(thing.role == "less" for thing in named),
        instead=next((subject_of(t, message) for t in named if t.role in ("instead", "have")), None),
        appliances=tuple(
            tag.name
            for thing in message.things
            for tag in thing.sense.tags
            if tag.kind == "tool" and thing.role not in ("lack", *RESTRICTING)
        ),
        health=tuple(
            dict.fromkeys(state for span in message.spans for state in HEALTH if state == span.role)
        ),
        months=next((months for months in ages if months is not None), None),
        unapplied=loose,
        asks_if_included=message.has("exists"),
        offset=next((int(number) for number, *_ in message.numbers("neighbour")), 0),
        setting=read_setting(message),
        portions=read_portions(message),
        table=read_table(message),
        step=next(
            (int(number) for number, *_ in message.numbers("step_number")), int(message.has("start_steps"))
        ),
        moves=-1 if message.has("previous_step") else 1,
        protein_grams=protein_grams(message),
        impossible=impossible(message),
    )
    chances = odds.tolist()
    return Request(frame, {NEEDS[at]: chances[at] for at in (-odds).argsort()[:8].tolist()})


def _names(thing: Thing) -> list[str]:
    return [*filter(None, [thing.target]), *(tag.name for tag in thing.sense.tags)]


def _dishes(message: Message) -> list[Thing]:
    """Beside a full name, a stray character or a bare food is no second dish."""
    found = [thing for thing in message.things if _is_dish(thing)]
    full = [
        t for t in found if len(t.span.text) > 1 and (t.sense.dish or not t.sense.food or t.span.text[2:])
    ]
    return full or [thing for thing in found if thing.sense.is_thing or thing.sense.dish]


def _is_dish(thing: Thing) -> bool:
    """A title that the network passed over counts too, unless it is turned down or only a food."""
    if thing.role == "dish":
        return True
    title = bool(thing.sense.dish) and not thing.sense.food and len(thing.span.text) > 2
    return title and thing.role in (None, "food", "want", "like") and thing.span.share("dish") > 0.02


def _is_subject(thing: Thing, text: str) -> bool:
    if thing.role in (None, "cond"):
        eaten = re.match(vocabulary("dish_words")["eats"], text[thing.span.start - 1 : thing.span.start])
        return bool(thing.sense.food) and (len(thing.span.text) > 1 or (bool(eaten) and thing.role is None))
    return bool(thing.sense.food or thing.sense.group or thing.sense.dish or not thing.sense.is_thing)


def _is_ellipsis(message: Message) -> bool:
    """那牛肉呢: the last question again, with one thing changed."""
    last = [token for token in message.tokens if not token.has("stop")][-1:]
    return any(token.has("and_so") for token in last) and not message.has("how", "what", "whether")


def _entities(message: Message) -> tuple[Entity, ...]:
    named = [(span, "") for span in message.spans]
    for thing in (thing for thing in message.things if thing.marked):
        named.append((thing.span, "".join(_names(thing)[:1])))
    return tuple(
        Entity(span.text, span.role, span.share(span.role), name)
        for span, name in sorted(named, key=lambda pair: pair[0].start)
    )
