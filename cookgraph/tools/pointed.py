"""One fact of a recipe: how much, how long, how hot, whether, and in what order."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from cookgraph.food.screening import contents_of, findings
from cookgraph.food.taxonomy import Taxonomy
from cookgraph.model.frame import Point, Question
from cookgraph.model.recipe import Amount, Ingredient, Recipe
from cookgraph.model.result import Excerpt, Outcome, Pointed
from cookgraph.text.amounts import find_amounts, parse_amount
from cookgraph.text.durations import find_durations
from cookgraph.text.normalize import normalize
from cookgraph.tools.step_search import StepSearch
from cookgraph.tools.views import clauses, pattern

_NEAR = 4  # characters between a food and its amount


def point_out(recipe: Recipe, point: Point, question: Question, taxonomy: Taxonomy) -> Pointed:
    reader = _Reader(recipe, question, taxonomy, StepSearch(recipe, question, taxonomy))
    answers: dict[Point, Callable[[Point], Pointed]] = {
        "amount": reader.amount,
        "contains": reader.contains,
        "which": reader.which,
        "order": reader.order,
        "check": reader.check,
    }
    return answers.get(point, reader.measure)(point)


def _holds(point: Point) -> Callable[[str], object]:
    if point == "duration":
        return find_durations
    names = {"temperature": "temperature", "size": "size", "water": "water", "why": "reason"}
    return pattern(names[point]).search if point in names else bool


@dataclass(frozen=True)
class _Reader:
    recipe: Recipe
    question: Question
    taxonomy: Taxonomy
    steps: StepSearch

    def measure(self, point: Point) -> Pointed:
        if absent := self._absent(point):
            return absent
        if found := self.steps.find(_holds(point), tips_too=point in ("why", "how")):
            return Pointed(point, "stated", excerpts=found)
        notes = tuple(item for item in self._listed() if _holds(point)(f"{item.amount} {item.note}"))
        if notes and point != "how":
            return Pointed(point, "stated", ingredients=notes)
        # What the recipe does say of it is still worth showing: 蒸至熟透 has no minutes.
        vaguer = StepSearch(self.recipe, replace(self.question, actions=()), self.taxonomy)
        if (
            self.question.foods
            and not self.steps.find(self.steps.has_action)
            and (found := vaguer.find(_holds(point)))
        ):
            return Pointed(point, "unstated", excerpts=found)
        said = self.steps.find(bool)[:1] if self.steps.is_focused else ()
        anywhere = (
            StepSearch(self.recipe, Question(), self.taxonomy).find(_holds(point)) if point != "why" else ()
        )
        return Pointed(point, "unstated", excerpts=said if said and said[0].step else anywhere)

    def amount(self, point: Point) -> Pointed:
        listed = self._listed()
        if not self.question.foods and not listed:
            return Pointed(point, "stated", ingredients=self.recipe.ingredients)
        dosed = list(self._dosed_steps())
        excerpts = tuple(excerpt for excerpt, _ in dosed)
        if len(listed) == 1 and _disagree(
            parse_amount(listed[0].amount), [a for _, found in dosed for a in found]
        ):
            return Pointed(point, "disagrees", self._subject, listed, excerpts)
        if any(item.amount or item.note for item in listed) or excerpts:
            return Pointed(point, "stated", self._subject, listed, excerpts[:2])
        return self._absent(point) or Pointed(point, "unstated", self._subject, listed, self.steps.find(bool))

    def contains(self, point: Point) -> Pointed:
        if self.question.actions and not self._only_adds():
            action = self.question.actions[0]
            asked = StepSearch(self.recipe, replace(self.question, actions=(action,)), self.taxonomy)
            done = asked.find(asked.has_action)
            outcome: Outcome = "stated" if done else "not_used"
            return self._absent(point) or Pointed(point, outcome, action, excerpts=done, is_action=True)
        if not self.question.foods:
            found = self.steps.find(bool)
            return Pointed(point, "stated" if found else "not_used", self.question.words, excerpts=found)
        if listed := self._listed():
            return Pointed(point, "stated", self._subject, listed, self.steps.find(bool)[:1])
        sources = findings(contents_of(self.recipe, self.taxonomy), self.question.foods, self.taxonomy)
        written = {source.use.written for source in sources}
        carriers = tuple(
            item for item in self.recipe.ingredients if {item.name, *item.alternatives} & written
        )
        numbers = sorted({source.use.step for source in sources} - {0})
        excerpts = tuple(Excerpt(self.recipe.steps[number - 1].text, number) for number in numbers)
        outcome = "indirect" if carriers else "stated" if excerpts else "not_used"
        return Pointed(point, outcome, self._subject, carriers, excerpts)

    def which(self, point: Point) -> Pointed:
        if listed := self._listed():
            return Pointed(point, "stated", self._subject, listed, self.steps.find(bool)[:2])
        return self.measure(point)

    def order(self, point: Point) -> Pointed:
        cooked = self.steps.find(pattern("stove").search, earliest=True) or self.steps.find(
            bool, earliest=True
        )
        if len(self.question.foods) > 1:
            each = (
                StepSearch(self.recipe, Question(foods=(food,)), self.taxonomy)
                for food in self.question.foods
            )
            cooked = (
                tuple(step for one in each for step in one.find(one.is_added, earliest=True)[:1]) or cooked
            )
        in_order = tuple(sorted(dict.fromkeys(cooked), key=lambda excerpt: excerpt.step))
        return self._absent(point) or Pointed(point, "stated" if cooked else "unstated", excerpts=in_order)

    def check(self, point: Point) -> Pointed:
        """A claim about heat or time, set against the step that it is about."""
        found = self.steps.find(lambda clause: find_durations(clause) or pattern("level").search(clause))[:2]
        if not found:
            return Pointed(point, "unstated", excerpts=self.steps.find(bool))
        words, step = self.question.words, found[0].text
        levels = set(pattern("level").findall(words)) <= set(pattern("level").findall(step))
        times = all(
            any(told.low_seconds <= claim.high_seconds <= told.high_seconds for told in find_durations(step))
            for claim in find_durations(words)
        )
        return Pointed(point, "stated" if levels and times else "contradicted", excerpts=found)

    @property
    def _subject(self) -> str:
        said = normalize(self.question.words)
        hits = [
            said[hit.start : hit.end] for hit in self.taxonomy.scan(said) if hit.value in self.question.foods
        ]
        return hits[0] if hits else next(iter(self.question.foods), "")

    def _only_adds(self) -> bool:
        """In 要撒芝麻吗 the food is the question; in 藕要焯水吗 the action is."""
        words = self.question.words
        return bool(self.question.foods) and words.find(self.question.actions[0]) < words.find(self._subject)

    def _listed(self) -> tuple[Ingredient, ...]:
        """The ingredients asked about: kinds of the food, else what it is a kind of, else by spelling."""
        foods, taxonomy = self.question.foods, self.taxonomy
        if len(foods) > 1:
            each = (replace(self, question=replace(self.question, foods=(food,))) for food in foods)
            return tuple(dict.fromkeys(item for reader in each for item in reader._listed()))
        words = [self._subject] if foods else self.question.words.split()
        tests: tuple[Callable[[Ingredient, str], bool], ...] = (
            lambda _, food: any(taxonomy.is_a(food, asked) for asked in foods),
            lambda item, food: any(
                asked in taxonomy.read(other).foods for asked in foods for other in item.alternatives
            ),
            lambda _, food: (
                any(taxonomy.is_a(asked, food) for asked in foods) and not taxonomy.foods[food].generic
            ),
            lambda item, _: any(item.name.endswith(word) for word in words),
        )
        for test in tests:
            items = self.recipe.ingredients
            if found := [
                item for item in items if any(test(item, food) for food in taxonomy.read(item.name).foods)
            ]:
                return tuple(found)
        return tuple(
            item for item in self.recipe.ingredients if any(len(w) > 1 and w in item.name for w in words)
        )

    def _absent(self, point: Point) -> Pointed | None:
        """A question about a food that the dish does not use has a false premise."""
        uses = contents_of(self.recipe, self.taxonomy).uses
        foods = self.question.foods
        if not foods or any(self.taxonomy.related(use.food, food) for use in uses for food in foods):
            return None
        if self._listed() or any(
            self._subject in step.text for step in self.recipe.steps if len(self._subject) > 1
        ):
            return None
        return (
            Pointed(point, "not_used", self._subject)
            if self._subject not in pattern("water").pattern
            else None
        )

    def _dosed_steps(self) -> Iterator[tuple[Excerpt, list[Amount]]]:
        for number, step in enumerate(self.recipe.steps, 1):
            found = [(part, amount) for part in clauses(step.text) for amount in self._doses(normalize(part))]
            if found:
                yield replace(Excerpt(step.text, number), gist=found[0][0]), [amount for _, amount in found]

    def _doses(self, clause: str) -> Iterator[Amount]:
        """The amounts that stand next to the food, on whichever side the clause puts its amounts."""
        hits, amounts = self.taxonomy.scan(clause), find_amounts(clause)
        if not hits or not amounts:
            return
        amount_first = (
            amounts[-1].end <= hits[-1].start
            or (clause[amounts[0].end :]
            .strip()
            .startswith(tuple(clause[hit.start : hit.end] for hit in hits if hit.start >= amounts[0].end))
            and amounts[0].start < hits[0].start)
        )
        for span in amounts:
            side = [hit for hit in hits if (hit.start >= span.end) == amount_first]
            hit = (side[0] if amount_first else side[-1]) if side else None
            gap = 0 if hit is None else hit.start - span.end if amount_first else span.start - hit.end
            if (
                hit
                and gap <= _NEAR
                and any(self.taxonomy.is_a(hit.value, food) for food in self.question.foods)
            ):
                yield span.amount


def _disagree(listed: Amount, dosed: list[Amount]) -> bool:
    """True when the steps use more than the list has, or one other amount. Parts may go unmeasured."""
    if listed.low is None or listed.high is None or not dosed or any(a.unit != listed.unit for a in dosed):
        return False
    lows, highs = [amount.low or 0 for amount in dosed], [amount.high or 0 for amount in dosed]
    spans = [*zip(lows, highs, strict=True), (sum(lows), sum(highs))]
    return not any(low <= listed.high and listed.low <= high for low, high in spans)
