"""Whether a message gives orders about the plan, the list, the pantry or the diary."""

from dataclasses import replace

from cookgraph.food.taxonomy import Taxonomy
from cookgraph.model.frame import Frame, Table
from cookgraph.model.labels import KNOWLEDGE, Scene
from cookgraph.model.order import Command, Order, Required, Situation
from cookgraph.nlu.diary_orders import diary_orders
from cookgraph.nlu.list_orders import list_orders
from cookgraph.nlu.meal_orders import meal_orders
from cookgraph.nlu.message import Message
from cookgraph.nlu.order_model import NO_ORDER
from cookgraph.nlu.outline import outline_of
from cookgraph.nlu.stretches import EDITING, LIKELY, Stretch, stretches
from cookgraph.nlu.tables import head_count, read_setting, read_table
from cookgraph.text.plan_words import compiled, says, words

_LONGEST = 120  # characters; a longer message is an order only if the reader says so
_MAYBE_A_MENU = ("menu", "ideas", "recipe", "tell")
_SURE = 0.8  # what it takes to overrule the reader
_SURE_QUESTION = 0.9
_ASKING = {"how", "what", "recipe", "asks", "make", "dish_word", "of", "idle", "light", "filler", "stop"}


def with_commands(
    frame: Frame, message: Message, scene: Scene, situation: Situation | None, taxonomy: Taxonomy
) -> Frame:
    if says("all_swapped", message.text) or (message.text[_LONGEST:] and frame.intent not in EDITING):
        return frame
    if scene != "menu" and not (situation and situation.last) and _is_plain_question(message):
        return frame
    outline = outline_of(message, taxonomy)
    if not (clauses := outline.clauses()):
        return frame
    here = _going_on(Stretch(message, outline, scene, clauses, situation))
    if phrase := _set_phrase(here):
        return replace(frame, command=phrase)
    unread = Command(frame.intent) if frame.intent in EDITING else None
    if frame.intent == "scale" and frame.portions.people and not frame.dishes:
        unread = Command("edit_plan", (Order("people", number=frame.portions.people),), "shown")
    command = Command("menu") if _counts_a_table(here, frame) else _command(here, frame, taxonomy)
    just_planned = situation and situation.last == "plan"  # the recipe that is on show
    if just_planned and (command is None or command.doubtful):
        command = _command(replace(here, scene="menu"), frame, taxonomy) or command
    if command and not command.orders:
        frame = replace(
            frame,
            table=read_table(message, planning=True),
            setting=read_setting(message, planning=True),
            portions=replace(frame.portions, people=head_count(message) or None),
        )
    return replace(frame, command=command or unread) if command or unread else frame


def _is_plain_question(message: Message) -> bool:
    """It surely asks how a dish is made or what a food makes, and has no word that could say more."""
    named = [thing.span for thing in message.things if thing.sense.food or thing.sense.dish]
    if message.scores.clauses[1:] or not named or message.chance_at(0, ("recipe", "ideas")) < _SURE_QUESTION:
        return False
    inside = {at for span in named for at in range(span.start, span.end)}
    rest = [token.sense.cues for token in message.tokens if token.start not in inside]
    return message.has("how", "what", "recipe") and all(cues and cues <= _ASKING for cues in rest)


def _going_on(whole: Stretch) -> Stretch:
    """香蕉不要了 is about the list right after it, or if 香蕉 was put on it and nothing else is on show."""
    if (situation := whole.situation) is None or situation.last == "plan":
        return whole
    listed = situation.adrift and "shopping" in whole.found_in and not says("mere_refusal", whole.text)
    ledger = situation.last or ("shopping" if listed else "")
    return replace(whole, ledger=ledger) if ledger else whole


def _counts_a_table(whole: Stretch, frame: Frame) -> bool:
    """Counts of two courses, or of several dishes for a meal or for people, ask for a menu."""
    liked = compiled(words()["table"]["among"]["favourites"]).search(whole.text) and "J" in whole.letters
    mistaken = frame.intent in _MAYBE_A_MENU or (frame.intent == "edit_plan" and whole.scene != "menu")
    unsure = frame.intent not in (*EDITING, *KNOWLEDGE) and whole.scene != "menu" and whole.label == "menu"
    if not (unsure or ((mistaken or liked) and "N" in whole.letters)) or frame.dishes[1:]:
        return False
    table = read_table(whole.message, planning=True)
    counts = [each for each in (table.dishes, table.meat, table.vegetable, table.soups, table.cold) if each]
    for_a_meal = "S" in whole.letters and frame.intent == "edit_plan"
    for_people = whole.scene != "menu" and not frame.dishes and head_count(whole.message)
    several = max(counts, default=0) > (1 if liked else 2)
    return len(counts) > 1 or (several and bool(for_a_meal or for_people or liked))


def _set_phrase(whole: Stretch) -> Command | None:
    row = next((row for row in words()["phrases"] if compiled(row["pattern"]).search(whole.letters)), None)
    if row is None or says("lasting", whole.text):
        return None
    about = [
        each for each in whole.clauses if row["verb"] != "spoiling" or says("spoils", whole.text_of(each))
    ]
    said = whole.said(about)
    order = Order("add", new=said) if row["verb"] == "add" else Order(row["verb"], said)
    return Command(row["need"], (order,), row.get("requires", ""))


def _command(whole: Stretch, frame: Frame, taxonomy: Taxonomy) -> Command | None:
    parts = stretches(whole)
    possible = [part for part in parts if part.label != NO_ORDER and _is_anchored(part)]
    giving = [part for part in possible if _is_believed(part)]
    doubtful = not giving
    giving = giving or ([] if says("lasting", whole.text) else possible[:1])
    giving = [part for part in giving if not part.row.get("asks")] or giving[:1]
    if not giving:
        return None
    first = giving[0]
    if first.label == "menu":
        table = read_table(whole.message, planning=True) if frame.intent in _MAYBE_A_MENU else Table()
        return Command("menu") if (table.dishes or table.cold) and not doubtful else None
    if _is_the_readers(first, frame):
        return None
    if first.label == "show_list":
        free = "L" in first.letters or frame.dishes
        return (
            None
            if len(frame.dishes) == 1
            else Command("shopping", (), "" if free else "plan", False, doubtful)
        )
    orders: list[Order] = []
    for part in giving:
        orders += _orders(part, frame.text, orders, taxonomy)
    if not orders:
        return None
    aside = first.row.get("aside", False) or len(parts) > len(possible)
    if first.label == "stock" and frame.intent == "ideas" and not first.ledger:
        aside = aside or (bool(whole.clauses[1:]) and not says("recorded", whole.text))
        orders = [order for order in orders if order.text or order.old.days or not aside] or orders
    return Command(first.row["need"], tuple(orders), _required(first, orders[0]), aside, doubtful)


def _is_the_readers(part: Stretch, frame: Frame) -> bool:
    """Scaling a recipe scales the plan too, and dishes that are only counted make a menu."""
    if part.label == "servings" and frame.intent == "scale" and frame.dishes:
        planned = part.situation.names.get("plan", ()) if part.situation else ()
        return not any(frame.dishes[0] in name != frame.dishes[0] for name in planned)
    counted = frame.intent == "menu" and frame.table != Table() and not frame.dishes
    return part.label == "add" and counted and part.scene != "menu" and "M" not in part.letters


def _is_anchored(part: Stretch) -> bool:
    """With nothing on show, it speaks of food or of the plan. No order is read into a worry about food."""
    if part.chance_of("hazard", "edible") > LIKELY and part.row["need"] != "edit_list":
        return False
    only_asks = part.chance_of("recipe", "ideas") > _SURE_QUESTION and not part.ledger
    if part.label == "favourite" and only_asks and not says("cherishes", part.letters):
        return False
    if part.label in ("show", "show_log") and says("not_of_the_plan", part.letters):
        return False
    shown = part.scene != "none" or part.ledger or _is_there(part)
    return bool(shown) or part.chance_of(*EDITING) > LIKELY or says("of_the_kitchen", part.letters)


def _is_there(part: Stretch) -> bool:
    """Whether the kitchen holds what it asks to see, or what it acts on."""
    if part.row.get("asks"):
        kept = part.situation is not None and part.row.get("of") in part.situation.names
        return kept and says("of_ones_own", part.letters)
    return bool(part.row.get("finds")) and part.row["of"] in part.found_in


def _is_believed(part: Stretch) -> bool:
    goes_on = part.ledger == part.row.get("of")
    agreed = goes_on or part.chance_of(*EDITING, "show_plan", "shopping") > 1 - LIKELY
    plain = part.label == "menu" or (part.label == "swap" and says("swaps", part.text))
    return part.confidence >= (LIKELY if agreed or plain else _SURE)


def _orders(part: Stretch, written: str, before: list[Order], taxonomy: Taxonomy) -> list[Order]:
    if part.row.get("asks") and not part.row.get("aside"):
        return [Order(part.verb, part.said([part.span]))]
    if part.row["need"] == "diary":
        return diary_orders(part, written, before)
    return list_orders(part, taxonomy) if part.row["need"] == "edit_list" else meal_orders(part)


def _required(part: Stretch, order: Order) -> Required:
    """An order that names no day, no dish and not the plan needs what it is about to be on show."""
    required: Required = part.row.get("requires", "")
    if part.row["need"] == "diary":
        pointed = part.row.get("asks") or order.old.dishes or order.old.positions or order.old.days
        pointed = pointed or (order.old.foods and order.verb in ("unfavourite", "unnote"))
        pointed = pointed or part.ledger == part.row["of"]
        return "" if pointed or part.chance_of("diary") > LIKELY else "dish"
    placed = any(letter in "MTJS" for letter in part.letters)
    if order.verb == "add" and (part.label != "wish" or says("arranges", part.message.text)):
        return "" if placed else "menu" if says("one_more", part.letters) else "shown"
    if part.label in ("drop", "move", "copy", "people", "servings") and not (placed or order.old.dishes):
        if part.scene == "none" and order.old.foods and "plan" in part.found_in:
            return "plan"
        return "planned" if part.scene == "dish" and says("that_one", part.text) else "menu"
    return "" if "L" in part.letters and required == "plan" else required
