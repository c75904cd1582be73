"""What is at home. The memory knows which foods, and the kitchen adds amounts and dates."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta

from cookgraph.food.taxonomy import Taxonomy
from cookgraph.model.frame import Frame
from cookgraph.model.kitchen import Kitchen, Stock
from cookgraph.model.memory import Fact, MemoryChange
from cookgraph.skills.menu.phrases import day_name
from cookgraph.skills.plan.needs import shop_words
from cookgraph.text.phrases import plain
from cookgraph.tools.leanings import SOON_DAYS, use_by


@dataclass(frozen=True, slots=True)
class StockRow:
    stock: Stock
    until: str  # in words; empty when it keeps
    soon: bool
    past: bool
    freezable: bool


def with_remembered(kitchen: Kitchen, facts: Iterable[Fact], now: float) -> Kitchen:
    """A food with an amount or a date stays until it is used. One that was only mentioned fades."""
    known, stock = {each.name: each for each in kitchen.stock}, {}
    for fact in (fact for fact in facts if fact.relation == "pantry"):
        each = known.get(fact.target) or Stock(fact.target, date.fromtimestamp(fact.noted_at or now))
        if each.amounts or each.use_by or each.lasts or fact.holds(now):
            stock[each.name] = each
    return replace(kitchen, stock=tuple(stock.values())) if stock or known else kitchen


def with_told(kitchen: Kitchen, change: MemoryChange, frames: Sequence[Frame], today: date) -> Kitchen:
    """What a message says is at home, with the amounts beside it, and what it says is gone."""
    if not (change.remember or change.forget):
        return kitchen
    amounts = {
        subject.food: subject.amount for frame in frames for subject in frame.subjects if subject.amount
    }
    orders = [order for frame in frames if frame.command for order in frame.command.orders]
    spoiling = {food for order in orders if order.verb == "spoiling" for food in order.old.foods}
    known, told = {each.name: each for each in kitchen.stock}, []
    for food in (fact.target for fact in change.remember if fact.relation == "pantry"):
        stock = (
            Stock(food, today, (amounts[food],)) if food in amounts else known.get(food, Stock(food, today))
        )
        told.append(replace(stock, use_by=today + timedelta(1)) if food in spoiling else stock)
    gone = (Stock(fact.target, today) for fact in change.forget if fact.relation == "pantry")
    return kitchen.without(stock=gone).put(stock=told)


def stock_rows(kitchen: Kitchen, today: date, taxonomy: Taxonomy) -> list[StockRow]:
    """What keeps least comes first."""
    rows = []
    for stock in sorted(kitchen.stock, key=lambda each: use_by(each, taxonomy) or date.max):
        day = use_by(stock, taxonomy)
        left = (day - today).days if day else SOON_DAYS + 1
        until = day and plain(
            "plan.pantry.until", day=day_name(day, today), stated=stock.use_by, past=left < 0
        )
        raw = stock.name in taxonomy.foods and taxonomy.section(stock.name) in shop_words()["raw"].split()
        until = until or (plain("plan.pantry.frozen") if raw and stock.lasts else "")
        rows.append(StockRow(stock, until, 0 <= left <= SOON_DAYS, left < 0, raw and not stock.lasts))
    return rows
