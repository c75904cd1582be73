"""One turn: text or click, Parse, hazard, memory, a skill for each request, the account, Reply, store."""

import time
import zlib
from collections.abc import Generator, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

from cookgraph.answer.account import change_actions, change_note, unapplied_note, unchanged_note
from cookgraph.answer.draft import Draft, Evidence, paragraphs
from cookgraph.answer.gate import status_of
from cookgraph.dialogue.commands import situation_of
from cookgraph.dialogue.focus import with_plan
from cookgraph.dialogue.memory_policy import take_in
from cookgraph.dialogue.routing import SMALL_TALK, Route, route
from cookgraph.dialogue.stored import load_dialogue, merged
from cookgraph.dialogue.understanding import Understood, understand
from cookgraph.food.restrictions import unknown_targets
from cookgraph.knowledge.profiles import profiles
from cookgraph.model.action import Action, StaleAction
from cookgraph.model.codec import to_json
from cookgraph.model.dialogue import Dialogue
from cookgraph.model.kitchen import Revision
from cookgraph.model.memory import DAY_SECONDS, MemoryChange
from cookgraph.model.parse import Statements
from cookgraph.model.plan import Clarify
from cookgraph.model.reply import Choice, Reply, TraceStep
from cookgraph.model.usage import Usage
from cookgraph.runtime.assistant import Assistant
from cookgraph.runtime.explaining import traced
from cookgraph.runtime.planner import Planner, Writing
from cookgraph.runtime.services import Services
from cookgraph.skills.asking import ask_which_food, unresolved
from cookgraph.skills.chat.skill import with_tree
from cookgraph.skills.context import Context
from cookgraph.skills.hazard.wording import alert_of, caution, warn, with_warning
from cookgraph.skills.plan.beside_recipe import beside_recipe
from cookgraph.skills.plan.pantry import with_told
from cookgraph.skills.registry import serve
from cookgraph.skills.web.wording import with_web
from cookgraph.text.phrases import entry, markdown, plain

_CHOOSING = ("ideas", "refine", "more", "menu", "another_menu", "edit_plan", "swap")


class Turn:
    def __init__(self, services: Services, user_id: str, session_id: str) -> None:
        self._services, self._user, self._session = services, user_id, session_id
        self._edition = services.library.current()
        self._assistant = Assistant(services, self._edition, user_id)
        self._evidence = Evidence()
        self._trace: list[TraceStep] = []

    def take(self, said: str | Action) -> Generator[str, None, Reply]:
        """Yields the growing text while a model writes, and returns the reply once it is stored."""
        with self._services.lane.entered() as leave:
            self._assistant.before_call = leave
            return (yield from self._assistant.to_the_end(self._take(said)))

    def reply(self, said: str | Action) -> Reply:
        turn = self.take(said)
        try:
            while True:
                next(turn)
        except StopIteration as end:
            reply: Reply = end.value
            return reply

    def _take(self, said: str | Action) -> Generator[str, None, Reply]:
        stored = self._services.store.context(self._user, self._session)
        before, edition, now = load_dialogue(stored.state), self._edition, time.time()
        planner = Planner(self._services, self._user, stored)
        before = with_plan(before, planner.kitchen.meals, planner.kitchen.current(planner.today))
        with self._stage("understand") as summary:
            try:
                undoable = planner.last_change is not None
                situation = situation_of(before, planner.kitchen, edition.catalog)
                parser = partial(edition.parse, situation=situation)
                read = understand(said, before, stored.facts, parser, planner.kitchen, undoable)
            except StaleAction:
                return Reply("error", "none", str(markdown("replies.bad_action")))
            read = self._assistant.understood(read, before)
            summary += traced(read.parse) if read.parse else [plain("trace.clicked")]
        with self._stage("plan") as summary:
            frame = read.requests[0].frame
            diners, dialogue = take_in(
                read.statements, frame, before, stored.facts, edition.catalog.taxonomy, now
            )
            seed = shuffle_seed(self._user, now)
            if dialogue.pending or dialogue.ledger:
                pending = dialogue.pending if frame.intent in SMALL_TALK else None
                dialogue = replace(dialogue, pending=pending, ledger="")
            kitchen = with_told(
                planner.kitchen, diners.change, [r.frame for r in read.requests], planner.today
            )
            context = Context(
                edition.indexes,
                dialogue,
                diners,
                self._evidence,
                self._services.settings,
                seed,
                planner.today,
                kitchen,
                planner.last_change,
            )
            summary.append(plain("trace.plan", rules=len(diners.constraints)))
        with self._stage("tools") as summary:
            needs, draft = self._answer(read, context)
            summary += [entry("trace.needs")[need] for need in needs]
        with self._stage("answer") as summary:
            if not read.is_hazard:
                draft = with_web(draft, context.settings, self._evidence, restricted=bool(context.rules))
                draft = yield from self._assistant.improved(frame, draft, context.rules, self._evidence)
            draft = self._accounted(draft, read, context, chooses=any(need in _CHOOSING for need in needs))
            status = status_of(draft, self._evidence)
            cited = len(self._evidence.citations)
            summary.append(plain("trace.gate", cited=cited))
        reply = Reply(
            kind=draft.kind,
            status=status,
            text=str(draft.text),
            dishes=tuple(dict.fromkeys(recipe.name for recipe in draft.dishes)),
            total=len(draft.dishes) if draft.total is None else draft.total,
            choices=tuple(Choice(action.label, action.say) for action in draft.actions),
            citations=self._evidence.citations,
            graph=draft.graph,
            trace=tuple(self._trace),
            usage=Usage.sum(call.usage for call in self._assistant.calls),
            alert=alert_of(read.alarms),
            recipe_ids=tuple(recipe.id for recipe in draft.dishes),
            portions=(draft.after or dialogue).portions,
        )
        after = draft.after or dialogue
        kept = after.actions if frame.intent in SMALL_TALK and after.pending else draft.actions
        writing = planner.writing(draft.revision or Revision(kitchen))
        self._store(said, reply, (stored.state, before), replace(after, actions=kept), diners.change, writing)
        return reply

    def _answer(self, read: Understood, context: Context) -> tuple[list[str], Draft]:
        said, frame = read.statements, read.requests[0].frame
        if read.is_hazard:
            return ["hazard"], warn(read.alarms, self._evidence)
        if said.unclear_kind:
            return ["tell"], ask_which_food(said, frame, context)
        if frame.impossible:
            return [frame.intent], unresolved(Clarify("impossible", frame.impossible), frame, context)
        if frame.intent == "explore" and frame.node:
            from cookgraph.runtime.exploring import Explorer

            return ["explore"], Explorer(self._services, self._user, paced=True).draft(frame.words, context)
        if read.explores and (looked_up := self._assistant.explored(frame, context)):
            return ["explore"], looked_up
        needs: list[str] = []
        drafts: list[Draft] = []
        restricts = _restricts(context.diners.change, said)
        for request in read.requests:
            context = _following(drafts[-1], context) if drafts else context
            chosen = route(request, context.finder, restricts=restricts) if read.parse else None
            chosen = chosen or Route(request.frame, (next(iter(request.odds)),))
            need, draft = serve(self._assistant.rerouted(chosen), context)
            needs.append(need)
            drafts.append(with_tree(chosen.frame, beside_recipe(need, chosen.frame, draft, context), context))
        whole = _joined(drafts, drafts[-1].after or context.dialogue) if drafts[1:] else drafts[0]
        return needs, with_warning(whole, read.alarms, self._evidence)

    def _accounted(self, draft: Draft, read: Understood, context: Context, *, chooses: bool) -> Draft:
        change, said = context.diners.change, read.statements
        note = change_note(change, alone=not draft.text)
        is_told = read.parse is not None and any(clause.need == "tell" for clause in read.parse.clauses)
        ill = (chooses and draft.dishes) or not draft.text or (is_told and draft.kind != "answer")
        left = unapplied_note(
            draft.unapplied,
            said.illnesses if ill else (),
            context.diners.away if chooses and not change.away else (),
            unknown_targets(context.rules, context.taxonomy) if chooses or draft.dishes else (),
        )
        if not (draft.text or note or left):
            note = unchanged_note([fact for fact in context.diners.facts if fact.target in said.foods])
        # Under a long list, what it does not keep to would be overlooked.
        body = (left, draft.text) if chooses and draft.dishes and draft.unapplied else (draft.text, left)
        parts = (draft.text, note) if read.is_hazard else (caution(read.alarms), note, *body)
        actions = () if read.is_hazard and not change.doubtful else change_actions(change)
        first = [action for action in actions if draft.kind == "chat"]
        return replace(
            draft,
            text=paragraphs(*parts, self._assistant.notice),
            actions=tuple(dict.fromkeys((*first, *draft.actions, *actions))),
        )

    def _store(
        self,
        said: str | Action,
        reply: Reply,
        read: tuple[str | None, Dialogue],
        after: Dialogue,
        change: MemoryChange,
        writing: Writing,
    ) -> None:
        state, before = read

        def state_now(stored: str | None) -> str:
            return to_json(after if stored == state else merged(before, after, load_dialogue(stored)))

        self._services.store.save_turn(
            self._user,
            self._session,
            said=said.label if isinstance(said, Action) else said,
            reply=reply,
            state=state_now,
            remember=(*change.remember, *writing.remember),
            forget=(*change.forget, *writing.forget),
            calls=self._assistant.calls,
            documents=writing.documents,
        )

    @contextmanager
    def _stage(self, name: str) -> Iterator[list[str]]:
        summary: list[str] = []
        start = time.perf_counter()
        yield summary
        summary += self._assistant.take_notes()
        self._trace.append(
            TraceStep(name, " · ".join(summary), round((time.perf_counter() - start) * 1000, 2))
        )


def load_for_turns(services: Services) -> None:
    """What is loaded on first use would be loaded by each of the first visitors' threads at once."""
    edition = services.library.current()
    for text in entry("page.chat.examples").values():
        edition.parse(text)
        edition.indexes.cards.matches(text, "technique", by_meaning=False)
    profiles()


def shuffle_seed(user: str, now: float) -> int:
    """Equally good dishes come in another order for each user, and on each day."""
    return zlib.crc32(user.encode(errors="surrogatepass")) % 1024 + int(now // DAY_SECONDS)


def _restricts(change: MemoryChange, said: Statements) -> bool:
    return bool(said.restrictions or change.lifted or change.away)


def _following(draft: Draft, context: Context) -> Context:
    kitchen = draft.revision.kitchen if draft.revision else context.kitchen
    return replace(context, dialogue=draft.after or context.dialogue, kitchen=kitchen)


def _joined(drafts: Sequence[Draft], after: Dialogue) -> Draft:
    """Two requests in one message. What the second only repeats is left out."""
    first, *others = drafts
    for other in (other for other in others if other.text != first.text):
        lead = first if first.kind == "answer" or other.kind != "answer" else other
        first = replace(
            lead,
            text=paragraphs(first.text, other.text),
            dishes=tuple(dict.fromkeys((*first.dishes, *other.dishes))),
            actions=tuple(dict.fromkeys((*first.actions, *other.actions))),
            status=lead.status if first.status == other.status or lead.kind != other.kind else "mixed",
            unapplied=(*first.unapplied, *other.unapplied),
            rewordable=False,
        )
    revisions = [draft.revision for draft in drafts if draft.revision]
    label, undoes = "".join(each.label for each in revisions), any(each.undoes for each in revisions)
    return replace(
        first, after=after, revision=Revision(revisions[-1].kitchen, label, undoes) if revisions else None
    )
