"""Making the build: reading sources, indexing them, and publishing the result."""

import io
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from rich.console import Console
from rich.progress import Progress

from cookgraph.food.loader import load_taxonomy
from cookgraph.graph.catalog import PASSAGES, RECIPES
from cookgraph.graph.storage import (
    StoredBuild,
    build_lock,
    current_build,
    current_name,
    pending_file,
    publish,
)
from cookgraph.model.codec import from_json
from cookgraph.model.errors import CookGraphError
from cookgraph.model.recipe import Passage, Recipe
from cookgraph.model.results import BuildSummary
from cookgraph.runtime.edition import Edition, edition_files, rules_hash
from cookgraph.settings import Settings
from cookgraph.sources.harvest import Harvest, gather, ignoring
from cookgraph.sources.howtocook_fetch import fetch_howtocook
from cookgraph.sources.own_recipes import OwnRecipes
from cookgraph.sources.read import COOKBOOK, Columns, read_path
from cookgraph.text.phrases import entry, plain

_NAMED = 12  # skipped files and unknown foods that a report lists


@dataclass(frozen=True)
class BuildReport:
    harvests: tuple[Harvest, ...]
    edition: Edition
    embedded: int  # texts that had to be embedded


def own_recipes(settings: Settings) -> OwnRecipes:
    return OwnRecipes(settings.home / "user" / "recipes")


def build(
    settings: Settings,
    sources: Sequence[str | Path] = (),
    console: Console | None = None,
    *,
    vectors: bool = True,
    columns: Columns | None = None,
) -> BuildReport:
    """Build from exactly these sources or, with none, from the default ones."""
    console = console or Console(quiet=True)
    with build_lock(settings.home):
        paths = [Path(source).expanduser() for source in sources]
        harvests, edition = _build(settings, paths, columns or {}, console)
    return BuildReport(harvests, edition, embed(edition, console) if vectors else 0)


def build_quietly(settings: Settings, sources: Sequence[str | Path]) -> BuildSummary:
    """With the report as text, in place of printing it."""
    report = io.StringIO()
    built = build(
        settings, sources, Console(file=report, force_jupyter=False, force_terminal=False, width=200)
    )
    return BuildSummary(len(built.edition.catalog), "\n".join(filter(None, report.getvalue().splitlines())))


def _build(
    settings: Settings, sources: list[Path], columns: Columns, console: Console
) -> tuple[tuple[Harvest, ...], Edition]:
    harvests = tuple(_read(settings, sources, columns, console))
    recipes = [recipe for harvest in harvests for recipe in harvest.recipes]
    if not recipes:
        raise CookGraphError(plain("errors.nothing_to_build"))
    _publish(settings, recipes, [passage for harvest in harvests for passage in harvest.passages], console)
    pending_file(settings.home).unlink(missing_ok=True)
    edition = Edition(stored_build(settings), settings)
    catalog = edition.catalog
    unknown = sum(catalog.unrecognised.values())
    share = 1 - unknown / max(catalog.ingredient_uses, 1)
    _say(console, "built", dishes=len(catalog), share=share, unknown=list(catalog.unrecognised), named=_NAMED)
    return harvests, edition


def embed(edition: Edition, console: Console, *, download: bool = True) -> int:
    with _bars(console) as start:
        embedded = edition.vectors.update(
            lambda name, size: start(entry("build.indexes")[name], size), download=download
        )
    console.print(edition.vectors.status, markup=False, highlight=False)
    return embedded


def ensure_built(settings: Settings, console: Console | None = None) -> None:
    """Build if nothing is built. Vectors are left to the page, which must not wait for a download."""
    if current_name(settings.home) is None:
        with build_lock(settings.home):
            if current_name(settings.home) is None:  # another process may have built while this one waited
                _build(settings, [], {}, console or Console(quiet=True))


def reindex(settings: Settings) -> None:
    """Index the current build's recipes again, after an upgrade or a change to the user's vocabulary."""
    with build_lock(settings.home):
        stored = stored_build(settings)
        if stored.manifest.rules != rules_hash(settings):
            _publish(settings, *_contents(stored), Console(quiet=True))


def report_harvest(harvest: Harvest, console: Console) -> None:
    guides = len({passage.guide for passage in harvest.passages})
    _say(console, "read", harvest=harvest, guides=guides, named=_NAMED * 4)
    if doubts := plain("build.doubts", harvest=harvest, named=_NAMED):
        console.print(f"  {doubts}", markup=False, highlight=False, soft_wrap=True)


def _read(settings: Settings, sources: list[Path], columns: Columns, console: Console) -> Iterator[Harvest]:
    for source in sources:
        if not source.exists():
            raise CookGraphError(plain("build.no_source", path=source))
    taxonomy = load_taxonomy(settings.config_dir)
    pickled: dict[str, list[Recipe]] = {}
    for source in sources or _default_sources(settings, console):
        with console.status(plain("build.reading")):
            harvest = _without_twins(read_path(source, taxonomy, columns=columns), pickled)
        report_harvest(harvest, console)
        yield harvest
    if not sources and ((own := own_recipes(settings).all()).recipes or own.skipped):
        report_harvest(own, console)
        yield own


def _without_twins(harvest: Harvest, pickled: dict[str, list[Recipe]]) -> Harvest:
    """The small pickle's dishes are all in the large one. `pickled` gathers the earlier ones."""

    def is_twin(recipe: Recipe) -> bool:
        file = recipe.source.location.rpartition("#")[0]
        namesakes = pickled.setdefault(recipe.name, [])
        if any(
            (other.steps, other.heat) == (recipe.steps, recipe.heat)
            and {item.name for item in recipe.ingredients} <= {item.name for item in other.ingredients}
            and other.source.location.rpartition("#")[0] != file
            for other in namesakes
        ):
            return True
        namesakes.append(recipe)
        return False

    kept = tuple(each for each in harvest.recipes if each.source.origin != "pickle" or not is_twin(each))
    twins = ignoring("twins", len(harvest.recipes) - len(kept))
    return gather(harvest.label, [replace(harvest, recipes=kept), twins])


def _default_sources(settings: Settings, console: Console) -> Iterator[Path]:
    pickles = (path for suffix in ("pkl", "pickle") for path in settings.config_dir.glob(f"*.{suffix}"))
    yield from sorted(pickles, key=lambda path: (-path.stat().st_size, path))
    if settings.howtocook.enabled:
        try:
            with console.status(plain("build.fetching")):
                checkout = fetch_howtocook(settings)
            yield checkout
        except CookGraphError as error:
            _say(console, "without_howtocook", cause=error)
    yield COOKBOOK


def _publish(
    settings: Settings, recipes: Sequence[Recipe], passages: Sequence[Passage], console: Console
) -> None:
    rules = rules_hash(settings)
    with _bars(console) as start:
        advance = start(entry("build.indexing"), len(recipes))
        files = edition_files(recipes, passages, settings, lambda: advance(1))
    publish(settings.home, files, rules)


def stored_build(settings: Settings) -> StoredBuild:
    stored = current_build(settings.home)
    if stored is None:
        raise CookGraphError(plain("build.nothing_built"))
    return stored


def _contents(stored: StoredBuild) -> tuple[list[Recipe], list[Passage]]:
    return (
        [from_json(Recipe, line) for line in stored.read(RECIPES).splitlines()],
        [from_json(Passage, line) for line in stored.read(PASSAGES).splitlines()],
    )


@contextmanager
def _bars(console: Console) -> Iterator[Callable[[str, int], Callable[[int], None]]]:
    with Progress(console=console, transient=True, disable=console.quiet) as progress:

        def start(label: str, size: int) -> Callable[[int], None]:
            task = progress.add_task(label, total=size)
            return lambda done: progress.advance(task, done)

        yield start


def _say(console: Console, key: str, **values: object) -> None:
    console.print(plain(f"build.{key}", **values), markup=False, highlight=False, soft_wrap=True)
