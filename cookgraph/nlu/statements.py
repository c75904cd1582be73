"""What a message says of the people who will eat.

A doubt counts for a restriction, and against ending one.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from cookgraph.food.taxonomy import Taxonomy
from cookgraph.model.memory import Fact
from cookgraph.model.parse import Restriction, Statements
from cookgraph.nlu.explicit import is_afterthought
from cookgraph.nlu.message import Message
from cookgraph.nlu.people import person_of
from cookgraph.nlu.stances import BELIEVED, StanceReader, name_of
from cookgraph.nlu.things import Thing
from cookgraph.nlu.unclear import first_unclear, mentioned, without_object
from cookgraph.text.resources import vocabulary


def read_statements(message: Message, taxonomy: Taxonomy, *, asks: bool) -> Statements:
    """`asks` says that the message holds a request too."""
    reader = StanceReader(message, taxonomy, asks)
    things = [thing for thing in message.things if not reader.is_a_strangers(thing.span)]
    stances = [(thing, reader.stance(thing)) for thing in things]
    restrictions = [found for thing, stance in stances for found in reader.restrictions(thing, stance)]
    restrictions += [found for span in message.spans for found in reader.of_person(span)]
    restrictions = _as_lasting_beside_allergy(restrictions or _blamed(things, reader), message)
    over = _conditions_over(message.text)
    restrictions = [found for found in restrictions if found.rule.target not in over]
    unclear = first_unclear(stances, message, restricts=bool(restrictions))
    bare = "" if restrictions or unclear else without_object(message)
    owners = reader.owners(unclear[0].span.start if unclear else len(message.text) - 1)
    people = [span for span in message.spans if span.role in ("who", "guest", "away")]
    is_absence = people and re.search(vocabulary("members")["absent"], message.text)
    away = [span for span in people if span.share("away") > BELIEVED and is_absence]
    return Statements(
        restrictions=tuple(dict.fromkeys(reader.with_seafood(restrictions))),
        facts=tuple(
            dict.fromkeys([*(f for t, stance in stances for f in reader.facts(t, stance)), *reader.ages()])
        ),
        ended=tuple(
            Fact("allergy", name_of(thing), owner.name)
            for thing, stance in stances
            if stance == "cured" or (reader.retracts and thing.target)
            for owner in reader.owners(thing.span.start)
        )
        + tuple(reader.ended_diets())
        + tuple(
            Fact("condition", state, owner.name)
            for state in over
            for owner in reader.owners(len(message.text) - 1)
        ),
        plainly_ended=reader.retracts,
        commanded=message.need_at(0) == "forget",
        opens_with_foods=is_afterthought(message.masked[: message.scores.clauses[0].stop]),
        used_up=tuple(thing.sense.food for thing, stance in stances if stance == "lack" and thing.sense.food),
        waived=tuple(name_of(thing) for thing, stance in stances if stance == "ok"),
        away=tuple(person_of(span).name for span in away),
        present=tuple(person_of(span).name for span in people if not any(span is other for other in away)),
        foods=tuple(t.target for t, stance in stances if t.target and stance not in ("ok", "cured")),
        mentioned=mentioned(message, taxonomy, restricts=bool(restrictions)),
        echoes=is_afterthought(message.masked)
        and len(message.text) > sum(len(t.span.text) for t in things) + 1,
        unclear=unclear[0].span.text if unclear else "",
        unclear_kind=bare if not unclear else "avoid" if unclear[1] == "avoid" else "allergy",
        unclear_member=owners[0].name if unclear or bare else "",
        illnesses=tuple(span.text for span in message.spans if span.role == "illness"),
    )


def _as_lasting_beside_allergy(restrictions: list[Restriction], message: Message) -> list[Restriction]:
    """What somebody turns down in the same breath as telling of an allergy lasts as that does."""
    allergic = {
        each.rule.member for each in restrictions if (each.rule.kind, each.term) == ("allergy", "lasting")
    }
    told = {t.target for t in message.things if message.need_at(t.span.start) == "tell"}
    return [
        replace(each, term="lasting")
        if each.rule.kind == "avoid"
        and each.rule.member in allergic
        and each.rule.target in told
        and not message.has("for_now")
        else each
        for each in restrictions
    ]


def _blamed(things: Sequence[Thing], reader: StanceReader) -> list[Restriction]:
    """一吃就起疹子 names no food, and means the one before it."""
    reaction = re.search(vocabulary("explicit")["reaction"], reader.message.text)
    before = [thing for thing in things if reaction and thing.target and thing.span.end <= reaction.start()]
    return [found for thing in before[-1:] for found in reader.restrictions(thing, "maybe")]


def _conditions_over(text: str) -> list[str]:
    return [state for state, said in _endings() if said.search(text)]


@cache
def _endings() -> list[tuple[str, re.Pattern[str]]]:
    words = vocabulary("members")
    over = words["over"].items()
    return [(state, re.compile(said.replace("<forget>", words["forget"]))) for state, said in over]
