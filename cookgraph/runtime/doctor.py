"""Tries each part of an installation, and says how to fix what fails. It downloads nothing."""

from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass
from typing import Literal, get_args

from pydantic import BaseModel

from cookgraph.graph.storage import current_build
from cookgraph.llm.client import LLMClient
from cookgraph.llm.errors import BadOutput, LLMError, WebUnavailable
from cookgraph.llm.web import search_web
from cookgraph.model.errors import CookGraphError
from cookgraph.model.recipe import ORIGIN_ORDER
from cookgraph.model.usage import ModelCall, Purpose
from cookgraph.retrieval.encoder import is_installed, obtain_encoder
from cookgraph.runtime.edition import Edition
from cookgraph.runtime.library import Library
from cookgraph.settings import Settings, names_in_dotenv, unknown_variables
from cookgraph.store.store import Store
from cookgraph.text.phrases import entry, plain

# After a warning CookGraph still answers, with less.
Level = Literal["ok", "off", "warning", "failed"]
_Outcome = tuple[Level, str]


@dataclass(frozen=True, slots=True)
class Finding:
    subject: str
    level: Level
    detail: str


class _Probe(BaseModel):
    ok: bool


def examine(settings: Settings) -> Iterator[Finding]:
    """One finding at a time, since some take seconds."""
    yield from _unread_variables()
    library = Library(settings)
    graph = _finding("graph", lambda: _graph(settings, library))
    yield graph
    if graph.level == "ok":
        yield _finding("indexes", lambda: _indexes(settings, library.current()))
    else:
        yield Finding("indexes", "off", plain("doctor.indexes.no_graph"))
    yield _finding("embedding", lambda: _embedding(settings))
    yield _finding("database", lambda: _database(settings))
    yield _finding("llm", lambda: _llm(settings))
    yield _finding("search", lambda: _search(settings))


def _unread_variables() -> Iterator[Finding]:
    former: dict[str, str] = entry("doctor.variables.former")
    remedies = {name: former[name] for name in names_in_dotenv() if name in former}
    remedies |= dict.fromkeys(unknown_variables(), entry("doctor.variables.unknown"))
    for name, remedy in remedies.items():
        yield Finding("variables", "warning", plain("doctor.variables.unread", name=name, remedy=remedy))


def _finding(subject: str, check: Callable[[], _Outcome]) -> Finding:
    try:
        return Finding(subject, *check())
    except CookGraphError as error:
        return Finding(subject, "failed", str(error))


def _graph(settings: Settings, library: Library) -> _Outcome:
    stored = current_build(settings.home)
    if stored is None:
        return "failed", plain("build.nothing_built")
    for name in stored.manifest.checksums:
        stored.read(name)
    catalog = library.current().catalog
    origins = [entry("labels.origins")[ORIGIN_ORDER[at]] for at in sorted(set(catalog.origins.tolist()))]
    return "ok", plain("doctor.graph", count=len(catalog), origins=origins, folder=settings.home)


def _indexes(settings: Settings, edition: Edition) -> _Outcome:
    if not (settings.embedding.enabled and is_installed()):
        return "ok", plain("doctor.indexes.no_vectors")
    if edition.vectors.ready:
        return "ok", plain("doctor.indexes.ready")
    return "warning", edition.vectors.status


def _embedding(settings: Settings) -> _Outcome:
    if not settings.embedding.enabled:
        return "off", plain("doctor.embedding.off")
    if not is_installed():
        return "off", plain("doctor.embedding.absent")
    wanted = settings.embedding.model
    encoder = obtain_encoder(settings.model_copy(update={"offline": True}))
    if encoder is None:
        return "warning", plain("doctor.embedding.missing", wanted=wanted)
    if encoder.name != wanted:
        return "warning", plain("doctor.embedding.fallback", wanted=wanted, model=encoder.name)
    return "ok", plain("doctor.embedding.ready", model=wanted)


def _database(settings: Settings) -> _Outcome:
    with closing(Store.open(settings)) as store:
        store.check()
        return "ok", plain("doctor.database", location=store.location)


def _llm(settings: Settings) -> _Outcome:
    llm = settings.llm
    if not llm.enabled:
        begun = llm.model or llm.base_url or llm.ssh_tunnel or llm.api_key.get_secret_value()
        return ("failed", plain("doctor.llm.incomplete")) if begun else ("off", plain("doctor.llm.off"))
    purposes: dict[str, Purpose] = {llm.model: "check"}
    for purpose in get_args(Purpose):
        purposes.setdefault(llm.model_for(purpose), purpose)
    messages = [{"role": "user", "content": plain("doctor.llm.prompt")}]
    calls: list[ModelCall] = []
    with LLMClient(llm) as client:
        for model, purpose in purposes.items():
            try:
                client.structured(messages, _Probe, purpose=purpose, record=calls.append)
            except LLMError as error:
                level: Level = "warning" if isinstance(error, BadOutput) else "failed"
                return level, plain("doctor.llm.failed", model=model, cause=error)
    tokens = sum(call.usage.total_tokens for call in calls)
    return "ok", plain("doctor.llm.ready", models=list(purposes), tokens=tokens)


def _search(settings: Settings) -> _Outcome:
    web = settings.web
    if web.mode == "off":
        return "off", plain("llm.web.disabled")
    if settings.offline:
        return "off", plain("doctor.search.offline")
    try:
        hits = search_web(plain("doctor.search.query"), web)
    except WebUnavailable as error:
        return "failed" if web.searxng_url else "warning", str(error)
    engine = "SearXNG" if web.searxng_url else "ddgs"
    if not hits:
        return "warning", plain("doctor.search.nothing", engine=engine)
    return "ok", plain("doctor.search.ready", engine=engine, count=len(hits))
