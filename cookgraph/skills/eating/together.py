"""Whether foods may be eaten together."""

import re
from dataclasses import replace

from cookgraph.answer.draft import Draft, paragraphs
from cookgraph.dialogue.cues import says
from cookgraph.knowledge.profiles import Topic, is_herb, note_on
from cookgraph.model.frame import Frame, Subject
from cookgraph.retrieval.cards import ANSWERS, CERTAIN
from cookgraph.skills.context import Context
from cookgraph.skills.kitchen.look_up import best_card, card_matches, from_card, known, note_text, unknown
from cookgraph.skills.kitchen.subjects import foods_in
from cookgraph.text.normalize import normalize
from cookgraph.text.phrases import markdown, plain
from cookgraph.text.resources import vocabulary

_MOST_FOODS = 3
_OF_POISON: tuple[Topic, ...] = ("raw", "caution")


def together(frame: Frame, context: Context) -> Draft:
    subjects = _subjects(frame, context)[:_MOST_FOODS]
    if card := best_card(card_matches(frame, context), least=CERTAIN if subjects else ANSWERS):
        return from_card(card, frame, context)
    if not subjects[1:] and (frame.as_fallback or not (subjects or says("which", frame))):
        return unknown(frame, context)
    notes = [
        note
        for each in subjects
        for topic in _topics(each.food, frame, context)
        if (note := note_text(each.food, topic, context, each.written))
    ]
    doubted = [
        s.written
        for s in subjects
        if not (foods := foods_in(s, context)) or any(is_herb(food, context.taxonomy) for food in foods)
    ]
    names = [subject.written for subject in subjects]
    verdict = plain("eating.together", names=names, doubted=doubted, cautions=bool(notes))
    mark = context.evidence.cite("card", verdict, plain("eating.together_source"))
    draft = known(paragraphs(markdown("eating.cited", text=verdict, mark=mark), *notes), frame, context)
    understood = notes or all(foods_in(subject, context) for subject in subjects)
    return draft if understood else replace(draft, kind="not_found", open=True)


def _subjects(frame: Frame, context: Context) -> tuple[Subject, ...]:
    """With one subject, the other may be a food that was not marked, or both may be in a dish's name."""
    if len(frame.subjects) != 1:
        return frame.subjects
    subject, text = frame.subjects[0], normalize(frame.text)
    foods = foods_in(subject, context)
    if foods[1:] and re.search(vocabulary("topics")["poisonous"], text):
        return tuple(Subject(food, food) for food in foods)
    rest = "" if frame.as_fallback else text.replace(subject.written, " ")
    return (subject, *(Subject(rest[start:end], food) for start, end, food in context.taxonomy.scan(rest)))


def _topics(food: str, frame: Frame, context: Context) -> list[Topic]:
    """Whoever fears poison also hears of the one that a food has by itself."""
    words = vocabulary("topics")
    if not food or not re.search(words["poisonous"], frame.text):
        return ["together"] if food else []
    notes = (note_on(food, topic, context.taxonomy) for topic in _OF_POISON)
    return [
        "together",
        *[note.topic for note in notes if note and re.search(words["poison"], note.value)][:1],
    ]
