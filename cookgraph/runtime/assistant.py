"""The model's part in one turn. Whatever it does or fails to do, the local answer is there to fall back on."""

import time
from collections.abc import Generator
from contextlib import closing
from dataclasses import replace

from cookgraph.answer.draft import Draft, Evidence, paragraphs
from cookgraph.answer.gate import wants_knowledge
from cookgraph.answer.knowledge import knowledge_prompt, knowledge_text
from cookgraph.answer.rewording import can_be_reworded, checked_wording, wording_prompt
from cookgraph.llm.errors import BadOutput, LLMError
from cookgraph.model.constraint import Constraint
from cookgraph.model.dialogue import Dialogue
from cookgraph.model.frame import Frame
from cookgraph.model.plan import Explore, Miss
from cookgraph.model.result import Result
from cookgraph.model.usage import ModelCall
from cookgraph.runtime.edition import Edition
from cookgraph.runtime.services import Services
from cookgraph.runtime.tool_loop import explore
from cookgraph.text.phrases import Markdown, entry, markdown
from cookgraph.understand.by_model import OPEN_TO_MODEL, ModelFrame, merged, prompt

_REDRAW_SECONDS = 0.05


class Assistant:
    def __init__(self, services: Services, edition: Edition, user_id: str) -> None:
        self._services, self._edition, self._user = services, edition, user_id
        self._llm, self._settings = services.llm, services.settings.llm
        self.calls: list[ModelCall] = []
        self.notes: list[str] = []  # for the trace
        self.notice: Markdown | None = None  # for the user, when the model was wanted and not used

    def understood(self, local: Frame, dialogue: Dialogue) -> Frame:
        mode = self._settings.understanding
        wanted = mode == "llm" or (mode == "auto" and not local.sure)
        if not wanted or local.intent not in OPEN_TO_MODEL or local.unclear or not self._may_call():
            return local
        catalog = self._edition.catalog
        try:
            messages = prompt(local, dialogue, catalog)
            read = self._llm.structured(messages, ModelFrame, purpose="understand", record=self.calls.append)
        except LLMError as error:
            self._failed(error)
            unread = isinstance(error, BadOutput) and local.intent == "unknown"
            return replace(local, intent="rephrase") if unread else local
        self.notes.append(entry("assistant.understood"))
        return merged(local, read, dialogue, catalog)

    def improved(
        self, frame: Frame, result: Result, draft: Draft, rules: tuple[Constraint, ...], evidence: Evidence
    ) -> Generator[str, None, Draft]:
        if not self._settings.enabled:
            return draft
        try:
            if isinstance(result, Explore) and self._may_call():
                return self._explored(result, rules, evidence) or draft
            if wants_knowledge(result) and self._may_call():
                return (yield from self._with_knowledge(frame, result, draft, rules))
            if self._settings.wording and can_be_reworded(result) and self._may_call():
                return self._reworded(frame, draft)
        except LLMError as error:
            self._failed(error)
        return draft

    def _explored(self, plan: Explore, rules: tuple[Constraint, ...], evidence: Evidence) -> Draft | None:
        return explore(
            plan.question,
            self._edition.tool_context(rules),
            lambda messages, schema: self._llm.structured(
                messages, schema, purpose="tools", record=self.calls.append
            ),
            evidence,
            self._settings.deadline_seconds,
        )

    def _with_knowledge(
        self, frame: Frame, result: Result, draft: Draft, rules: tuple[Constraint, ...]
    ) -> Generator[str, None, Draft]:
        dish = result.name if isinstance(result, Miss) else next((recipe.name for recipe in draft.dishes), "")
        taxonomy, written, cut, drawn = self._edition.catalog.taxonomy, "", False, 0.0
        pieces = self._llm.stream(
            knowledge_prompt(frame.text, dish, rules), purpose="knowledge", record=self.calls.append
        )
        try:
            with closing(pieces):  # type: ignore[type-var]
                for piece in pieces:
                    written += piece
                    if time.monotonic() - drawn > _REDRAW_SECONDS:
                        drawn = time.monotonic()
                        yield paragraphs(draft.text, knowledge_text(written, rules, taxonomy))
        except LLMError:
            if not written.strip():
                raise
            cut = True
        text = paragraphs(draft.text, knowledge_text(written, rules, taxonomy, cut=cut))
        kind = draft.kind if isinstance(result, Miss) else "answer"
        return replace(draft, text=text, kind=kind, status="mixed" if draft.dishes else "general_knowledge")

    def _reworded(self, frame: Frame, draft: Draft) -> Draft:
        written = "".join(
            self._llm.stream(wording_prompt(frame.text, draft), purpose="wording", record=self.calls.append)
        )
        lexicon = self._edition.lexicon
        text = checked_wording(
            written,
            draft,
            self._edition.catalog.taxonomy,
            lambda said: (hit.value.dish for hit in lexicon.hits(said)),
        )
        origins = dict.fromkeys(entry("labels.origins")[recipe.source.origin] for recipe in draft.dishes)
        return (
            replace(draft, text=paragraphs(text, markdown("dish.origin", origins=origins))) if text else draft
        )

    def _may_call(self) -> bool:
        settings, store = self._settings, self._services.store
        if not settings.enabled or self.notice:
            return False
        spent = sum(call.usage.total_tokens for call in self.calls)
        for name, budget, user in (
            ("user", settings.user_daily_tokens, self._user),
            ("day", settings.daily_tokens, None),
        ):
            if budget and store.tokens_today(user) + spent >= budget:
                self.notice = markdown(f"assistant.notices.{name}_budget")
                return False
        return True

    def _failed(self, error: LLMError) -> None:
        self.notice = markdown(
            "assistant.notices.failed", cause=str(error).rstrip(entry("assistant.full_stop"))
        )
