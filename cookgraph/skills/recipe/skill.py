from collections.abc import Sequence
from dataclasses import replace

from cookgraph.answer.draft import Draft, paragraphs
from cookgraph.dialogue.cues import says
from cookgraph.dialogue.focus import on_dish, on_list
from cookgraph.dialogue.references import with_name_in_question
from cookgraph.model.action import Action
from cookgraph.model.frame import Frame, Portions, Question
from cookgraph.model.labels import Need
from cookgraph.model.plan import AskDish, Clarify, Miss
from cookgraph.model.result import Compared, Consulted, CurrentStep, DishAnswer, Pointed
from cookgraph.skills.asking import unresolved
from cookgraph.skills.context import Context, Skill
from cookgraph.skills.ideas.skill import named_like
from cookgraph.skills.kitchen.look_up import general_advice
from cookgraph.skills.recipe.parts import WHOLE_RECIPE, consult
from cookgraph.skills.recipe.rewording import can_be_reworded
from cookgraph.skills.recipe.wording import word_compared, word_consulted, word_step, word_versions
from cookgraph.text.phrases import plain
from cookgraph.tools.amounts.scaling import scale_recipe
from cookgraph.tools.amounts.yields import factor_for_pieces

_MOST_DISHES, _VERSIONS = 3, 6
_VAGUE = {"recipe", "how", "which", "contains", "order", "check", "suitable"}


def about_dish(frame: Frame, context: Context) -> Draft:
    """A recipe, a part or a fact of it, or the same for other portions."""
    frame = _as_asked(frame, context)
    asks = _asks(frame, context)
    if isinstance(asks, Clarify | Miss):
        kinds = (
            named_like(frame.dishes[0], frame, context)
            if frame.intent == "recipe" and len(frame.dishes) == 1
            else None
        )
        several = isinstance(asks, Clarify) and asks.doubt == "several"
        nameless = isinstance(asks, Clarify) and asks.doubt == "which_dish"
        return kinds or replace(
            unresolved(asks, frame, context),
            open=nameless
            or frame.as_fallback
            or (frame.intent == "fact" and not several and _is_kind(frame, context)),
        )
    result = Consulted(tuple(consult(ask, context.catalog) for ask in asks), context.rules)
    draft, after = word_consulted(result, context.catalog, context.evidence), context.dialogue
    for ask in asks:
        after = replace(on_dish(after, ask.recipe_id), questions=ask.questions, portions=ask.portions)
    draft = replace(draft, after=after, rewordable=can_be_reworded(result))
    if frame.as_fallback and not (frame.intent == "recipe" and says("asks_how", frame)):
        advice = general_advice(frame, result.answers[0].recipe, context)
        draft = replace(draft, text=paragraphs(draft.text, advice), status="mixed") if advice else draft
        return replace(draft, open=not all(map(_is_to_the_point, result.answers)))
    return _with_advice(draft, result.answers[0], frame, context)


def step(frame: Frame, context: Context) -> Draft:
    meant = context.finder.meant(frame) or Clarify("which_dish")
    if not isinstance(meant, AskDish):
        return unresolved(meant, frame, context)
    dialogue, recipe = context.dialogue, context.catalog.by_id(meant.recipe_id)
    number = frame.step or max((dialogue.step if recipe.id == dialogue.dish else 0) + frame.moves, 1)
    portions = _asking(meant, frame, context).portions
    if portions != Portions():
        recipe = scale_recipe(recipe, portions, context.taxonomy).recipe
    draft = word_step(CurrentStep(recipe, number, context.rules), context.catalog, context.evidence)
    return replace(
        draft, after=replace(on_dish(dialogue, recipe.id), step=min(number, len(recipe.steps) + 1))
    )


def compare(frame: Frame, context: Context) -> Draft:
    ids = context.finder.several(frame)
    if not isinstance(ids, tuple) or len(ids) < 2:
        return unresolved(Clarify("which_dish") if isinstance(ids, tuple) else ids, frame, context)
    result = Compared(tuple(map(context.catalog.by_id, ids)), frame.compared, context.rules)
    return replace(
        word_compared(result, context.catalog, context.evidence), after=on_list(context.dialogue, ids)
    )


def versions(frame: Frame, context: Context) -> Draft:
    meant = context.finder.meant(frame) or Clarify("which_dish")
    if not isinstance(meant, AskDish):
        return unresolved(meant, frame, context)
    recipe = context.catalog.by_id(meant.recipe_id)
    others = [context.catalog.recipe(dish) for dish in context.indexes.names.versions(recipe.name)]
    others = [other for other in others if other.id != recipe.id][:_VERSIONS]
    draft = word_versions(recipe, others, context.rules, context.catalog, context.evidence)
    after = on_dish(context.dialogue, recipe.id)
    if others:
        return replace(draft, after=on_list(after, [other.id for other in others]))
    similar = Action(plain("relations.options.similar", name=recipe.name), "similar", recipe.id)
    return replace(draft, actions=(similar,), after=after)


def _is_kind(frame: Frame, context: Context) -> bool:
    """Whether the name is a food, or a way of cooking one, which a card may speak of in general."""
    parts = context.indexes.names.parser.parse("".join(frame.dishes[:1]))
    return len(parts.foods) == 1 and not parts.rest and not parts.forms and len(parts.text) <= 3


def _as_asked(frame: Frame, context: Context) -> Frame:
    finder, earlier = context.finder, context.dialogue.questions
    if frame.corrects and not frame.dishes and (title := finder.with_other_food(frame.foods)):
        return replace(frame, dishes=(title,), questions=())  # 不对，我买的是鳜鱼
    if frame.intent == "recipe":
        own = finder.made_as(frame.foods[0]) if frame.foods and not (frame.dishes or frame.picks) else None
        dishes = (context.catalog.by_id(own.recipe_id).name,) if own else frame.dishes
        pointed = (
            frame.positions
            or frame.picks
            or frame.refers_back
            or frame.points
            or context.dialogue.focus == "list"
        )
        dishes = dishes or (() if pointed else tuple(subject.written for subject in frame.subjects[:1]))
        asked = () if frame.corrects and "recipe" not in frame.aspects else WHOLE_RECIPE
        return replace(frame, dishes=dishes, questions=asked, picks=frame.picks or not dishes)
    if frame.intent == "scale":
        return replace(frame, questions=tuple(q for q in frame.questions if not _VAGUE.issuperset(q.aspects)))
    if frame.aspects <= {"how"} and frame.corrects and frame.foods and earlier and not frame.dishes:
        changed = (replace(question, foods=frame.foods, words=frame.words) for question in earlier)
        return replace(frame, questions=tuple(changed))  # 那盐呢
    questions = frame.questions or (
        () if frame.dishes else (Question(("how",), frame.foods, words=frame.words),)
    )
    return replace(
        frame, questions=tuple(replace(q, pointed=q.pointed or q.aspects == ("how",)) for q in questions)
    )


def _asks(frame: Frame, context: Context) -> Sequence[AskDish] | Clarify | Miss:
    finder = context.finder
    if len(frame.dishes) > 1 and not frame.corrects:
        named = [(name, finder.named(name)) for name in frame.dishes[:_MOST_DISHES]]
        problem = next((found for _, found in named if not isinstance(found, AskDish)), None)
        return problem or [
            _asking(ask, frame, context, name) for name, ask in named if isinstance(ask, AskDish)
        ]
    meant = finder.meant(frame) or finder.by_food(frame)
    if meant is None:
        return Clarify("which_dish", actions=finder.options(context.dialogue.listed))
    if not isinstance(meant, AskDish):
        return meant
    if frame.proposed and meant.recipe_id != context.dialogue.dish:
        return Clarify("proposed", frame.dishes[0], finder.options([meant.recipe_id]))
    if frame.dishes and meant == AskDish(finder.current) != finder.named(frame.dishes[0]):
        frame = with_name_in_question(frame, context.indexes.names)
    return [_asking(meant, frame, context)]


def _asking(ask: AskDish, frame: Frame, context: Context, name: str = "") -> AskDish:
    dialogue = context.dialogue
    questions = (
        tuple(question for question in frame.questions if name and question.dish == name) or frame.questions
    )
    bare = all(question.aspects == ("amount",) and not question.foods for question in questions)
    again = (
        frame.corrects or frame.intent == "scale" or (questions and frame.dishes and not frame.refers_back)
    )
    same = ask.recipe_id == dialogue.dish or frame.corrects
    if bare and again and dialogue.questions and (same or frame.intent != "scale"):
        questions = dialogue.questions
    portions = frame.portions
    if factor := factor_for_pieces(context.catalog.by_id(ask.recipe_id), frame.text):
        portions = Portions(factor=factor)
    if portions.food_amount and not portions.food:
        mains = (item for item in context.catalog.by_id(ask.recipe_id).ingredients if item.role == "main")
        portions = replace(
            portions, food=next((f for m in mains for f in context.taxonomy.read(m.name).foods), "")
        )
    if portions == Portions():
        planned = context.planned_servings(ask.recipe_id)
        as_written = planned == context.catalog.by_id(ask.recipe_id).servings
        portions = dialogue.portions if same else Portions(None if as_written else planned)
    return replace(
        ask,
        questions=questions,
        portions=portions,
        pantry=tuple(dict.fromkeys((*frame.query.pantry, *context.diners.targets("pantry")))),
        confirm=frame.asks_if_included,
    )


def _is_to_the_point(answer: DishAnswer) -> bool:
    """Whether the recipe says something on a question that was not put to it."""
    return all(
        part.outcome == "stated" and (part.point not in _VAGUE or _shares_words(part, answer))
        if isinstance(part, Pointed)
        else part.view in ("tips", "heat", "prep", "cuisine")
        for part in answer.parts
    )


def _shares_words(found: Pointed, answer: DishAnswer) -> bool:
    """Whether the quoted clause holds two words of the question, or its one word."""
    words = {word for question in answer.asked.questions for word in question.words.split()}
    gist = "".join(excerpt.gist for excerpt in found.excerpts[:1])
    shared = [word for word in words if any(word[at : at + 2] in gist for at in range(max(len(word) - 1, 1)))]
    return len(shared) >= max(min(2, len(words)), len(words) / 2) > 0


def _with_advice(draft: Draft, answer: DishAnswer, frame: Frame, context: Context) -> Draft:
    """Where the recipe is silent, what the cards say. A recipe's own amounts are never filled in."""
    silent = [part for part in answer.parts if isinstance(part, Pointed) and part.outcome == "unstated"]
    vague = [part for part in answer.parts if isinstance(part, Pointed) and part.point in ("how", "which")]
    if all(part.point == "amount" for part in silent) and not vague:
        return draft
    if advice := general_advice(frame, answer.recipe, context):
        return replace(draft, text=paragraphs(draft.text, advice), status="mixed")
    return replace(draft, invites_model=any(part.point in ("why", "how") for part in silent))


SKILLS: dict[Need, Skill] = {
    **dict.fromkeys(("recipe", "fact", "scale"), about_dish),
    "step": step,
    "compare": compare,
    "versions": versions,
}
