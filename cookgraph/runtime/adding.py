"""Adding files to the user's recipes, with a report of what became of each."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from cookgraph.food.loader import USER_FILE, load_taxonomy
from cookgraph.food.screening import contents_of
from cookgraph.food.taxonomy import Taxonomy
from cookgraph.graph.components import linked
from cookgraph.model.errors import CookGraphError
from cookgraph.model.results import AddReport
from cookgraph.runtime.building import own_recipes
from cookgraph.runtime.changing import add_recipes
from cookgraph.settings import Settings
from cookgraph.sources.formats import picture
from cookgraph.sources.formats.archive import is_hidden
from cookgraph.sources.formats.cells import column_of
from cookgraph.sources.harvest import Harvest, Skip, gather, ignoring
from cookgraph.sources.own_recipes import named_apart
from cookgraph.sources.read import (
    DOCUMENT_SUFFIXES,
    FILE_SUFFIXES,
    PICKLE_SUFFIXES,
    Columns,
    link_in,
    read_link,
    read_path,
)
from cookgraph.text.normalize import printable
from cookgraph.text.phrases import entry, plain

_NAMED = 30  # dishes, foods or skipped rows that one line or file lists


def add_paths(settings: Settings, paths: Iterable[str | Path], columns: Columns | None = None) -> AddReport:
    """Files, folders and links. With no recipe among them, nothing is saved or built."""
    taxonomy, named = load_taxonomy(settings.config_dir), list(map(str, paths))
    files = dict.fromkeys(file for path in named for file in _files(path))
    harvests = _apart({file: _read(file, file in named, settings, taxonomy, columns or {}) for file in files})
    whole, own = gather("", harvests.values()), own_recipes(settings)
    replaced = tuple(recipe.name for recipe in whole.recipes if own.find(recipe.name))
    saved = add_recipes(settings, whole.recipes) if whole.recipes else ()
    lines = [_file_report(file, harvest, replaced) for file, harvest in harvests.items()]
    unknown = (name for each in linked(saved, taxonomy) for name in contents_of(each, taxonomy).unrecognised)
    summary = plain(
        "cli.add.summary",
        ignored=whole.ignored,
        foods=list(dict.fromkeys(unknown)),
        path=settings.config_dir / USER_FILE,
        replaced=replaced,
        count=len(saved),
        named=_NAMED,
    )
    return AddReport(
        tuple(recipe.name for recipe in saved if recipe.name not in replaced),
        replaced,
        whole.skipped,
        {recipe.name: recipe.unplaced for recipe in whole.unplaced},
        printable("\n".join(filter(None, [*lines, summary]))),
    )


def parse_columns(pairs: Iterable[str]) -> dict[str, str]:
    """From `heading=meaning`. A meaning in ASCII may also be a pickle's attribute, label or relation."""
    columns = {}
    for pair in pairs:
        heading, _, meaning = (part.strip() for part in pair.replace("＝", "=").rpartition("="))
        if not (heading and meaning and (column_of(meaning) or meaning.isascii())):
            raise CookGraphError(plain("sources.bad_mapping", pair=pair, meanings=entry("sources.meanings")))
        columns[heading] = meaning
    return columns


def _files(given: str) -> Iterator[str]:
    """A folder is opened here, so that each file is reported, and no pickle in it is loaded."""
    path = Path(given).expanduser()
    found = sorted(path.rglob("*")) if link_in(given) != given and path.is_dir() else []
    inside = [
        str(file) for file in found if file.is_file() and not is_hidden(file.relative_to(path).as_posix())
    ]
    yield from inside or [given]


def _read(file: str, named: bool, settings: Settings, taxonomy: Taxonomy, columns: Columns) -> Harvest:
    if link_in(file) == file:
        return read_link(file, taxonomy, offline=settings.offline)
    path = Path(file).expanduser()
    if path.suffix.lower() in PICKLE_SUFFIXES:
        reason = plain("cli.add.pickle")
    elif named and path.suffix.lower() in picture.SUFFIXES:
        reason = plain("cli.add.picture")
    elif path.is_file() and path.suffix.lower() not in FILE_SUFFIXES:
        if not named and path.suffix.lower() not in DOCUMENT_SUFFIXES:
            return ignoring("other_files")
        reason = plain("sources.unsupported", suffix=path.suffix)
    else:
        try:
            return read_path(path, taxonomy, "user", columns)
        except CookGraphError as error:
            reason = str(error)
        except OSError as error:
            reason = plain("sources.unreadable", cause=error.strerror or error)
    return Harvest(path.name, skipped=(Skip(path.name, reason),))


def _apart(harvests: dict[str, Harvest]) -> dict[str, Harvest]:
    files = [file for file, harvest in harvests.items() for _ in harvest.recipes]
    renamed = named_apart([recipe for harvest in harvests.values() for recipe in harvest.recipes])
    parts: dict[str, list[Harvest]] = {file: [replace(each, recipes=())] for file, each in harvests.items()}
    for file, part in zip(files, renamed, strict=True):
        parts[file].append(part)
    return {file: gather(harvests[file].label, each) for file, each in parts.items()}


def _file_report(file: str, harvest: Harvest, replaced: tuple[str, ...]) -> str:
    names = [recipe.name for recipe in harvest.recipes]
    if not (names or harvest.skipped):
        return ""
    report = plain(
        "cli.add.file",
        path=file,
        label=harvest.label,
        added=[name for name in names if name not in replaced],
        replaced=[name for name in names if name in replaced],
        skipped=harvest.skipped,
        named=_NAMED,
    )
    doubts = plain("build.doubts", harvest=harvest, named=_NAMED)
    return f"{report}\n  {doubts}" if doubts else report
