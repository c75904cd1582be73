"""The stretches of a message that each give one order."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import groupby
from typing import Any, cast

from cookgraph.model.labels import KNOWLEDGE, Need
from cookgraph.model.order import Ledger, Mention, Situation, Verb
from cookgraph.nlu.mentions import mention
from cookgraph.nlu.message import Message
from cookgraph.nlu.order_model import NO_ORDER, shipped_order_model
from cookgraph.nlu.outline import THINGS, TIMES, Outline
from cookgraph.text.plan_words import compiled, says, words

EDITING: tuple[Need, ...] = ("swap", "edit_plan", "edit_list", "diary")
_OF_THE_PLAN: tuple[Need, ...] = (*EDITING, "show_plan", "shopping")
LIKELY, _POSSIBLE, _APART, _FAINT = 0.55, 0.3, 0.8, 0.02
_MOST_CLAUSES, _NEVER = 8, 100.0
# What the odds of an order are multiplied by.
_ON_TOPIC, _GOING_ON, _ASKED_OTHERWISE = 12, 9, 0.1
_NOTHING_THERE, _SOMETHING_THERE, _FOUND_THERE = 0.25, 3, 6
# Of two neighbours, the first only explains the second: 周三出差，菜挪到周四.
_EXPLAINED = {"move", "copy", "postpone", "exchange", "swap", "people", "servings"}
_REPEATED = {"swap", "move", "drop", "amount", "servings", "use", "unlog"}
_OBJECTLESS = {"people", "note", "clear_list", "put_away"}


@dataclass(frozen=True)
class Stretch:
    message: Message
    outline: Outline
    scene: str
    clauses: Sequence[range]  # in the outline
    situation: Situation | None = None
    ledger: Ledger = ""  # what it goes on with

    @cached_property
    def span(self) -> range:
        return range(self.clauses[0].start, self.clauses[-1].stop)

    @cached_property
    def letters(self) -> str:
        return self.outline.letters[self.span.start : self.span.stop]

    @property
    def text(self) -> str:
        return self.text_of(self.span)

    @cached_property
    def odds(self) -> dict[str, float]:
        """The model's, moved towards the needs that the reader finds and towards what the kitchen holds."""
        odds = shipped_order_model().odds(self.letters, self.scene, self.ledger)
        chances = {need: self.chance_of(need) for need in _OF_THE_PLAN}
        odds[NO_ORDER] *= max(1 - sum(chances.values()), 0.15) ** 2
        asked = self.chance_of(*KNOWLEDGE) > _APART and max(chances.values()) < _POSSIBLE
        for labels, row in _alike_orders():
            factor = (1 + 6 * chances.get(row["need"], 0)) * self._support(row)
            factor *= _ASKED_OTHERWISE if asked and not row.get("asks") else 1
            for label in labels:
                odds[label] *= factor
        odds = self._going_on(odds) if self.ledger else odds
        for source, labels in words()["topics"].items():
            if compiled(source).search(self.letters):
                odds |= {label: odds[label] * _ON_TOPIC for label in labels.split()}
        total = sum(odds.values())
        return {label: chance / total for label, chance in odds.items()}

    def _going_on(self, odds: dict[str, float]) -> dict[str, float]:
        """This only chooses among the orders. After the list, 再加个橙子 names no dish for the menu."""
        goods = self.ledger == "shopping" and not says("of_a_meal", self.letters)
        factors = {self.ledger: _GOING_ON, "plan": 1 / _GOING_ON**2 if goods else 1}
        orders = {
            label: odds[label] * factors.get(row.get("of"), 1) for label, row in words()["orders"].items()
        }
        gain = sum(orders.values()) / (sum(odds[label] for label in orders) or 1)
        return orders | {NO_ORDER: odds[NO_ORDER] * (gain or 1)}

    def _support(self, row: Any) -> float:
        """What is asked for or acted on should be there."""
        if self.situation is None or "of" not in row or not (row.get("asks") or row.get("finds")):
            return 1
        if row["of"] not in self.situation.names:
            return _NOTHING_THERE
        return _FOUND_THERE if row["of"] in self.found_in else _SOMETHING_THERE if row.get("asks") else 1

    @cached_property
    def found_in(self) -> set[Ledger]:
        """The ledgers that hold something which it names."""
        if not (self.situation and self.situation.names):
            return set()
        text, letters = self.text, self.outline.letters
        named = [self.text_of(range(at, at + 1)) for at in self.span if letters[at] in THINGS]
        return {
            ledger
            for ledger, names in self.situation.names.items()
            if any(name in text or any(word in name for word in named) for name in names)
        }

    @cached_property
    def label(self) -> str:
        """An order comes before none while it has a fair chance. The conversation decides a doubtful one."""
        label = max(words()["orders"], key=self.odds.__getitem__)
        label = label if self.odds[label] >= min(_POSSIBLE, self.odds[NO_ORDER]) else NO_ORDER
        asks = says("asks_how", self.letters) and label not in (NO_ORDER, "note")
        return NO_ORDER if asks and not words()["orders"][label].get("asks") else label

    @property
    def confidence(self) -> float:
        """That it is an order of this need, whichever the verb."""
        table = words()["orders"]
        akin = (label for label, row in table.items() if row["need"] == self.row.get("need"))
        return sum(self.odds[label] for label in akin)

    @property
    def row(self) -> Any:
        return words()["orders"].get(self.label, {})

    @property
    def verb(self) -> Verb:
        return cast(Verb, self.row.get("verb", self.label))

    def chance_of(self, *needs: Need) -> float:
        return max([self.message.chance_at(self.outline.starts[each.start], needs) for each in self.clauses])

    @cached_property
    def values(self) -> list[range]:
        """What is bought, noted or wanted instead. Only goods come in several pieces."""
        if "value" not in self.row:
            return []
        logits = shipped_order_model().value_logits(self.letters, self.row["value"])
        places = dict(zip(self.span, logits, strict=True))
        if self.row["value"] in ("day", "count"):
            places |= {at: -_NEVER for at in places if self.outline.letters[at] in THINGS + "K"}
        if self.row["value"] != "goods":
            found = _best_run(places)
            if self.row["value"] == "dish":  # 不想喝紫菜的 names what is to go
                letters = self.outline.letters
                several = compiled(words()["dishes_wanted"]).search(letters, self.span.start, self.span.stop)
                if several and any(run.start in range(*several.span()) for run in found):
                    return [range(*several.span())]
                return [
                    run
                    for run in found
                    if not (
                        says("turned_down", letters[: run.start]) or says("swapped_out", letters[run.stop :])
                    )
                ]
            return found
        runs = ([*run] for inside, run in groupby(places, lambda at: places[at] > 0) if inside)
        return [range(run[0], run[-1] + 1) for run in runs]

    @cached_property
    def head(self) -> range:
        """The clause that gives the order, as against those that explain it."""
        model, letters = shipped_order_model(), self.outline.letters
        holding = [each for each in self.clauses if self.values and self.values[0].start in each]
        return max(
            holding or self.clauses,
            key=lambda each: model.odds(letters[each.start : each.stop], self.scene, self.ledger)[self.label],
        )

    @property
    def listing(self) -> list[range]:
        """The head, and the clauses that only name more things."""
        rests = (self.outline.letters[c.start : c.stop].strip(THINGS + TIMES + "K、") for c in self.clauses)
        return [each for each, rest in zip(self.clauses, rests, strict=True) if each == self.head or not rest]

    def text_of(self, letters: range) -> str:
        span = self.outline.in_text(letters)
        return self.message.text[span.start : span.stop]

    def said(self, parts: Sequence[range], *, wanted: bool = False) -> Mention:
        return mention(self.message, [self.outline.in_text(part) for part in parts], wanted=wanted)

    def less_values(self, parts: Sequence[range]) -> list[range]:
        inside = {at for value in self.values for at in value}
        runs = ([*run] for part in parts for taken, run in groupby(part, inside.__contains__) if not taken)
        return [range(run[0], run[-1] + 1) for run in runs]

    def only(self, clauses: Sequence[range]) -> "Stretch":
        return replace(self, clauses=clauses)


@cache
def _alike_orders() -> list[tuple[list[str], Any]]:
    """The labels whose odds move together, and the row of one of them."""
    groups: dict[tuple[object, ...], tuple[list[str], Any]] = {}
    for label, row in words()["orders"].items():
        groups.setdefault(tuple(map(row.get, ("need", "of", "asks", "finds"))), ([], row))[0].append(label)
    return list(groups.values())


def _best_run(logits: dict[int, float]) -> list[range]:
    best, found, total, start = 0.0, [], 0.0, 0
    for at, logit in logits.items():
        total, start = (total + logit, start) if total > 0 else (logit, at)
        if total > best:
            best, found = total, [range(start, at + 1)]
    return found


def stretches(whole: Stretch) -> list[Stretch]:
    """It is cut where both sides are orders by themselves, or one is and the other a question."""
    faint = whole.odds[NO_ORDER] > 1 - _FAINT and whole.chance_of(*EDITING) < LIKELY
    for cut in range(1, 0 if faint or whole.clauses[_MOST_CLAUSES:] else len(whole.clauses)):
        first, rest = whole.only(whole.clauses[:cut]), whole.only(whole.clauses[cut:])
        if _stands(first) and _are_apart(first, (later := stretches(rest))[0], whole):
            return [first, *later]
    return [whole]


def _are_apart(first: Stretch, second: Stretch, whole: Stretch) -> bool:
    if second.confidence < LIKELY:
        return whole.confidence < LIKELY and first.chance_of(*EDITING) > LIKELY
    if not _stands(second) or (first.verb == second.verb and first.verb not in _REPEATED):
        return False
    if second.label == "move" and not second.values:  # it names no other day, so it only gives the reason
        return False
    if first.label == "note" or (second.label == "note" and first.label not in ("log", "favourite")):
        return first.label == "note" and second.label == "favourite"
    if first.label != second.label and second.label in _EXPLAINED:
        named = any(letter in THINGS + "K" for letter in first.letters)
        return first.label == "people" or (named and bool(second.values) and first.label != "wish")
    return True


def _stands(stretch: Stretch) -> bool:
    if stretch.label in (NO_ORDER, "menu", "undo") or stretch.odds[stretch.label] < _APART:
        return False
    if stretch.row.get("value") == "goods":
        return bool(stretch.values)
    own = (stretch.outline.letters[at] for part in stretch.less_values([stretch.span]) for at in part)
    named = any(letter in THINGS + "KTJY" for letter in own) or (
        stretch.label in ("strike", "tick") and len(stretch.letters) > 4  # goods that no lexicon knows
    )
    return named or stretch.label in _OBJECTLESS or (stretch.label == "favourite" and stretch.scene == "dish")
