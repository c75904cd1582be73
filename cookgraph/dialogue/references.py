"""Which dish a message is about: one that it names, points at, or goes on asking about."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from cookgraph.graph.catalog import Catalog
from cookgraph.model.action import Action
from cookgraph.model.constraint import Query
from cookgraph.model.dialogue import Dialogue
from cookgraph.model.frame import Frame
from cookgraph.model.plan import AskDish, Clarify, Miss
from cookgraph.retrieval.name_parts import name_key
from cookgraph.retrieval.names import NameIndex
from cookgraph.text.normalize import normalize
from cookgraph.text.phrases import plain
from cookgraph.text.resources import vocabulary

PICKED = "#"  # before a recipe id that stands in a Frame in place of a name


@dataclass(frozen=True)
class DishFinder:
    catalog: Catalog
    names: NameIndex
    dialogue: Dialogue

    @property
    def current(self) -> str:
        return self.dialogue.dish if self.catalog.position(self.dialogue.dish) is not None else ""

    def named(self, name: str, *, loosely: bool = False) -> AskDish | Clarify | Miss:
        """With `loosely`, the first of several candidates is taken without asking."""
        if name.startswith(PICKED):
            return Clarify("gone") if self.catalog.position(name[1:]) is None else AskDish(name[1:])
        found = self.names.resolve(name)
        ids = [self.catalog.ids[dish] for dish in found.dishes]
        # 红烧肉 is whichever of them the conversation is already about.
        discussed = [id_ for id_ in (self.current, *self.dialogue.earlier) if id_ in ids]
        if found.verdict in ("exact", "renamed"):
            chosen = discussed[0] if discussed else ids[0]
            others = tuple(id_ for id_ in ids if id_ != chosen)
            return AskDish(chosen, asked_as="" if found.verdict == "exact" else name, namesakes=others)
        if found.verdict == "missing":
            return Miss(name, self.options(ids) + self._food_options(name))
        if loosely:
            return AskDish(ids[0], asked_as=name)
        return Clarify(found.verdict, name, self.options(ids))

    def meant(self, frame: Frame) -> AskDish | Clarify | Miss | None:
        """The one dish of a message, or None when nothing points at one."""
        listed = self.dialogue.listed
        if frame.offset and self.current in listed and not frame.dishes:
            return self.at_position(listed.index(self.current) + 1 + frame.offset)
        named_exactly = frame.dishes and name_key(frame.dishes[0]) in self.names.titles
        if (
            frame.positions
            and not named_exactly
            and (self.dialogue.listed or self.dialogue.earlier or not self.current)
        ):
            return self.at_position(frame.positions[-1])
        picks = frame.picks and not self.dialogue.missing  # 这个 is the dish that was not found
        if (frame.refers_back or picks) and (recalled := self.recalled(frame)):
            return AskDish(recalled)
        if frame.dishes:
            found = self.named(frame.dishes[-1] if frame.corrects else frame.dishes[0])
            if not isinstance(found, AskDish) and self._is_part_of_current(frame):
                return AskDish(self.current)
            return found
        if self.current:
            strange = frame.foods and not any(self.uses(self.current, food) for food in frame.foods)
            return AskDish((strange and self._titled_by(frame.foods[0])) or self.current)
        if self.dialogue.missing:
            return Miss(self.dialogue.missing, again=True)
        return AskDish(self.dialogue.listed[0]) if len(self._known(self.dialogue.listed)) == 1 else None

    def several(self, frame: Frame) -> tuple[str, ...] | Clarify | Miss:
        found = [*map(self.named, frame.dishes), *map(self.at_position, frame.positions)]
        problem = next((each for each in found if not isinstance(each, AskDish)), None)
        return problem or tuple(each.recipe_id for each in found if isinstance(each, AskDish))

    def by_food(self, frame: Frame) -> AskDish | None:
        """With no dish named or in focus, the one that the question's food is, or is named after."""
        found = (self._inside(frame.words, food) or self.made_as(food) for food in frame.foods[:1])
        return next(found, None)

    def _inside(self, words: str, food: str) -> AskDish | None:
        """冰粉籽 asks about 冰粉: a title inside the name of a food that the dish uses."""
        word = next((word for word in words.split() if food in word), "")
        titles = (dish for end in range(len(word), 1, -1) for dish in self.names.titles.get(word[:end], ()))
        return next((AskDish(id_) for dish in titles if self.uses(id_ := self.catalog.ids[dish], food)), None)

    def made_as(self, food: str) -> AskDish | None:
        """The recipe for the food itself, under any of its names."""
        entry = self.catalog.taxonomy.foods[food]
        dishes = (dish for name in (entry.name, *entry.aliases) for dish in self.names.titles.get(name, ()))
        return next((AskDish(self.catalog.ids[dish]) for dish in dishes if not entry.generic), None)

    def is_ingredient(self, name: str, food: str) -> bool:
        """Whether a name is of something that one cooks with, and that has no recipe of its own."""
        taxonomy = self.catalog.taxonomy
        if name in self.names.titles or name in self.names.aliases or self.made_as(food):
            return False
        words = vocabulary("dish_words")
        other_part = name not in taxonomy.names and name.endswith(tuple(words["other_parts"].split()))
        if other_part or any(taxonomy.is_a(food, kind) for kind in words["made"].split()):
            return False
        if name in words["known"].split() or (self.names.resolve(name).verdict == "renamed" and name[3:]):
            return False
        return not self.names.parser.parse(name).techniques and not taxonomy.foods[food].made_from

    def is_cooked(self, food: str) -> bool:
        """Whether recipes use a food that is not simply eaten as it is."""
        taxonomy, kinds = self.catalog.taxonomy, vocabulary("topics")["eaten_as_is"].split()
        as_it_is = any(taxonomy.is_a(food, kind) for kind in kinds)
        return not as_it_is and len(self.catalog.postings.dishes(f"food:{food}")) > 0

    def with_other_food(self, foods: Sequence[str]) -> str:
        """The title that the current dish's becomes when its food is corrected, if there is one."""
        if not self.current or len(foods) != 1 or self.uses(self.current, foods[0]):
            return ""
        title = normalize(self.catalog.by_id(self.current).name)
        names = (
            title[:start] + foods[0] + title[end:] for start, end, _ in self.catalog.taxonomy.scan(title)
        )
        return next((name for name in names if name in self.names.titles), "")

    def at_position(self, position: int) -> AskDish | Clarify:
        # With no list, 头一道 counts the dishes of the conversation.
        discussed = (*reversed(self.dialogue.earlier), *filter(None, [self.current]))
        listed = self.dialogue.listed or (discussed if len(discussed) > 1 else ())
        if not listed:
            return Clarify("no_list")
        at = position - 1 if position > 0 else position
        if position and -len(listed) <= at < len(listed) and self._known([listed[at]]):
            return AskDish(listed[at])
        return Clarify("position", str(len(listed)), self.options(listed))

    def options(self, recipe_ids: Iterable[str]) -> tuple[Action, ...]:
        return tuple(
            Action(self.catalog.names[dish], "dish", self.catalog.ids[dish])
            for dish in self._known(recipe_ids)
        )

    def uses(self, recipe_id: str, food: str) -> bool:
        dish = self.catalog.position(recipe_id)
        taxonomy, postings = self.catalog.taxonomy, self.catalog.postings
        keys = [f"has:{food}", f"may:{food}", f"slight:{food}"]
        keys += (f"open:{kind}" for kind in taxonomy.ancestors(food))
        if dish is None or not any(postings.holds(key, dish) for key in keys):  # spares reading the recipe
            return False
        return any(taxonomy.related(use.food, food) for use in self.catalog.contents(dish).uses)

    def _known(self, recipe_ids: Iterable[str]) -> list[int]:
        return [dish for id_ in recipe_ids if (dish := self.catalog.position(id_)) is not None]

    def _food_options(self, name: str) -> tuple[Action, ...]:
        taxonomy = self.catalog.taxonomy
        foods = [food for food in self.names.parser.parse(name).foods if not taxonomy.is_seasoning(food)]
        cooked = [food for food in foods if len(self.catalog.postings.dishes(f"food:{food}"))]
        return tuple(dishes_with(food) for food in cooked[:2])

    def recalled(self, frame: Frame) -> str:
        """刚才那个鱼, or 放可乐的那个: the dish that a food or a word of its name singles out."""
        dialogue = self.dialogue
        history = (
            [*dialogue.earlier, self.current] if frame.refers_back else [self.current, *dialogue.earlier]
        )
        listed = list(dialogue.listed) if dialogue.focus != "dish" or not frame.refers_back else []
        foods = [
            *frame.foods,
            *(food for name in frame.dishes for food in self.names.parser.parse(name).foods),
        ]
        words = [*frame.dishes, *(tag.name for tag in frame.query.tags), *frame.words.split()]
        for candidates in (
            (history, listed) if frame.refers_back or dialogue.focus == "dish" else (listed, history)
        ):
            scores = [self._resemblance(dish, foods[:1], words) for dish in self._known(candidates)]
            if (top := max(scores, default=0)) and (candidates is history or scores.count(top) == 1):
                chosen = self._known(candidates)[scores.index(top)]
                exact = [dish for name in frame.dishes for dish in self.names.titles.get(name, ())]
                if not frame.dishes or chosen in exact or not exact:
                    return self.catalog.ids[chosen]
        if frame.refers_back and not frame.dishes and (known := self._known(dialogue.earlier)):
            return self.catalog.ids[known[-1 if frame.to_first else 0]]
        return ""

    def _titled_by(self, food: str) -> str:
        """还是说鸡翅吧: the latest earlier dish with the food in its name."""
        titles = (
            (dish, self.names.parser.parse(self.catalog.names[dish]))
            for dish in self._known(self.dialogue.earlier)
        )
        related = self.catalog.taxonomy.related
        return next(
            (self.catalog.ids[d] for d, title in titles if any(related(food, f) for f in title.foods)), ""
        )

    def _resemblance(self, dish: int, foods: Sequence[str], words: Sequence[str]) -> int:
        title, taxonomy = self.names.parser.parse(self.catalog.names[dish]), self.catalog.taxonomy
        listed = self.catalog.recipe(dish).ingredients
        mains = [food for item in listed if item.role == "main" for food in taxonomy.read(item.name).foods]
        in_title = any(taxonomy.related(food, other) for food in foods for other in title.foods)
        in_mains = any(taxonomy.is_a(other, food) for food in foods for other in mains)
        return 2 * in_title + in_mains + 2 * sum(word in title.text for word in words)

    def _is_part_of_current(self, frame: Frame) -> bool:
        """Whether 煎豆腐 in 煎豆腐要多久 is a step of the current dish rather than another dish."""
        aspects = frame.aspects
        if not self.current or not aspects or "recipe" in aspects:
            return False
        parts = self.names.parser.parse(frame.dishes[0])
        recipe = self.catalog.recipe(self._known([self.current])[0])
        if any(parts.text in normalize(step.text) for step in recipe.steps):
            return True
        if not parts.foods:
            return (
                "ingredients" not in aspects and not parts.forms and parts.unexplained == len(parts.text) < 3
            )
        step_like = not parts.forms and len(parts.rest) == parts.unexplained and len(parts.techniques) < 2
        verb = not parts.techniques or parts.text[0] in parts.techniques or parts.text[-1] in parts.techniques
        return step_like and verb and all(self.uses(self.current, food) for food in parts.foods)


def dishes_with(food: str) -> Action:
    return Action(plain("options.dishes_with", name=food), "search", query=Query(foods=(food,)))


def with_name_in_question(frame: Frame, names: NameIndex) -> Frame:
    """For when what looked like a name turns out to be part of the question."""
    parts = names.parser.parse(frame.dishes[0])
    questions = (
        replace(
            q,
            foods=q.foods + parts.foods,
            actions=(*q.actions, *parts.techniques),
            words=f"{parts.text} {q.words}",
            dish="",
        )
        for q in frame.questions
    )
    return replace(frame, dishes=(), questions=tuple(questions))
