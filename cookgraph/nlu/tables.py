"""The size of a menu, how many eat it, and when and for what it is wanted."""

from cookgraph.graph.tags import rule
from cookgraph.model.frame import Table
from cookgraph.model.labels import Need
from cookgraph.model.order import Day, Setting
from cookgraph.model.recipe import Tag
from cookgraph.nlu.days import festivals_in, runs_of_days, slots_in
from cookgraph.nlu.mentions import mention
from cookgraph.nlu.message import Message
from cookgraph.text.plan_words import compiled, upper_end, words
from cookgraph.text.resources import vocabulary

_NOON = 12 * 60
_OF_THE_PLAN: tuple[Need, ...] = (
    "menu",
    "another_menu",
    "edit_plan",
    "swap",
    "show_plan",
    "shopping",
    "timeline",
    "refine",
)
_LIKELY = 0.05


def _plans(message: Message) -> bool:
    return any(message.chance_at(clause.start, _OF_THE_PLAN) > _LIKELY for clause in message.scores.clauses)


def head_count(message: Message) -> float:
    """两个大人一个小孩 add up; 五个人，一位不吃辣 do not."""
    if not (message.has("people") or _plans(message)):
        return 0.0
    table, text = words()["table"], message.text
    found = {
        token.end: (token.start, sum(token.sense.numbers[: None if token.has("adds_up") else 1]))
        for token in message.tokens
        if token.has("people")
    }
    if _plans(message):
        taken = {at for end, (start, _) in found.items() for at in range(start, end)}
        for match in compiled(table["people"]).finditer(text):
            if match.start() not in taken:
                found = {end: each for end, each in found.items() if not match.start() < end <= match.end()}
                found[match.end()] = match.start(), upper_end(match[1] or match[2])
        found |= {match.end(): (match.start(), 2) for match in compiled(table["couple"]).finditer(text)}
    groups, last_start, last_end = [0.0], 0, -9
    for end, (start, count) in sorted(found.items()):
        adults = compiled(table["adults"]).search(text, last_start, max(last_end, 0))
        joined = start - last_end <= 1 and (text[last_end:start] != "," or adults)
        groups.append(count + (groups[-1] if joined else 0))
        last_start, last_end = start, end
    return max(groups)


def read_table(message: Message, *, planning: bool = False) -> Table:
    """With `planning`, the message is about the plan whatever the reader thinks."""
    planning = planning or _plans(message)
    if not (planning or message.has("count", "table", "balance", "days", "lunches", "clock")):
        return Table()
    counts = _counts(message, planning)
    dishes, meat, vegetable, soups, cold, hot = (
        counts.get(name) for name in ("dishes", "meat", "vegetable", "soups", "cold", "hot")
    )
    if hot is not None:
        dishes = max(dishes or 0, hot + (cold or 0))
    elif cold and meat is not None and vegetable is not None:
        dishes = max(dishes or 0, meat + vegetable + cold)
    elif (
        cold
        and not (dishes or meat or vegetable)
        and compiled(words()["table"]["only_these"]).search(message.text)
    ):
        dishes = cold
    soup = Tag("course", rule("courses")["soup"])
    if any(token.sense.tags and token.tag("course") == soup for token in message.tokens):
        soups = soups or (1 if meat is not None or dishes else None)  # 两荤两素再加个汤
    if planning and compiled(words()["table"]["no_soup"]).search(message.text):
        soups = 0
    days = [max(round(number), 1) for number, *_ in message.numbers("days")]
    if days and compiled(words()["days"]["workdays"]).match(message.text):
        days = [min(days)]  # 这周工作日 is five days
    return Table(
        max(days, default=None),
        dishes,
        meat,
        vegetable,
        soups,
        message.has("lunches"),
        _clock(message),
        cold,
    )


def _counts(message: Message, planning: bool) -> dict[str, int]:
    counted = message.numbers("count")
    counts = {"dishes": max(round(max(counted)[0]), 1)} if counted else {}
    for cue, names in (("table", ("dishes", "soups")), ("balance", ("meat", "vegetable", "soups"))):
        for numbers in message.numbers(cue):
            counts |= dict(zip(names, map(int, (*numbers, 0)), strict=False))
    worded = _counted_in_words(message.text) if planning else {}
    return counts | {name: count for name, count in worded.items() if not counts.get(name)}


def _counted_in_words(text: str) -> dict[str, int]:
    table, counts = words()["table"], {}
    each = compiled(table["each"]).search(text)
    trailing = compiled(f"(?:{'|'.join(table['courses'].values())}){table['count_after']}")
    first, leading = trailing.search(text), compiled(table["count_before"]).search(text)
    # The first count shows on which side they all stand: 凉菜四个热菜四个, but 两个凉菜四个热菜.
    follow = bool(first and not (leading and leading.start() < first.start()))
    for name, course in table["courses"].items():
        after = follow and compiled(f"(?:{course}){table['count_after']}").search(text)
        if found := after or (compiled(course).search(text) and each):
            counts[name] = int(upper_end(found[1]))
    for name, source in table["counts"].items():
        if before := [*compiled(source).finditer(trailing.sub(",", text) if follow else text)]:
            counts[name] = int(upper_end(before[-1][before[-1].lastindex or 1]))
    if len(kinds := compiled(table["by_method"]).findall(text)) > 1:  # 两个炖菜两个炒菜
        counts["dishes"] = max(counts.get("dishes", 0), int(sum(map(upper_end, kinds))))
    return counts


def _clock(message: Message) -> int | None:
    if not message.has("clock"):
        return None
    token = next(token for token in reversed(message.tokens) if token.has("clock"))
    hour, minute = (*token.sense.numbers, 0)[:2]
    quarters = vocabulary("cues")["quarter"] in token.text
    minutes = int(hour * 60 + (30 if minute == 0.5 else minute * (15 if quarters else 1)))
    morning = any(other.has("morning") for other in message.tokens_in(0, token.start))
    return minutes + (_NOON if minutes < _NOON - 90 and not morning else 0)


def read_setting(message: Message, *, planning: bool = False) -> Setting:
    if not (planning or _plans(message)):
        return Setting()
    table, text = words()["table"], message.text
    burners = compiled(table["burners"]).search(text)
    clauses = (range(*found.span()) for found in compiled(words()["clause"]).finditer(text))
    longer = max((number for number, *_ in message.numbers("days")), default=0) > 1
    said = (mention(message, [clause], wanted=True) for clause in clauses if longer)
    wishes = tuple(each for each in said if len(each.days) == 1 and (each.dishes or each.foods))
    for wish in wishes:
        text = text.replace(wish.text, "")
    return Setting(
        _days(text),
        slots_in(text),
        next((name for name, source in table["occasions"].items() if compiled(source).search(text)), ""),
        (int(upper_end(burners[1])) if burners[1] else 1) if burners else None,
        next((name for name, source in table["among"].items() if compiled(source).search(text)), ""),
        wishes,
    )


def _days(text: str) -> tuple[Day, ...]:
    table = words()["days"]
    coming = (run for run in runs_of_days(text) if run[0].number >= 0 and (run[0].weeks or 0) >= 0)
    if run := next(coming, None):
        return tuple(run)
    next_week = compiled(table["next_week"]).search(text)
    if next_week or compiled(table["workdays"]).match(text):
        return (Day("weekday", 0, 1 if next_week else None),)
    return festivals_in(text)
