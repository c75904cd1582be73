"""The Chinese wording, from the Jinja templates in data/templates and in each skill's folder.

`markdown("dish.title", name=...)` renders the entry `title` of dish.yaml and escapes every value, so
that data stays text. `plain` renders the same entries for labels, files and messages.
"""

from functools import cache, lru_cache
from typing import Any

import jinja2

from cookgraph.text.escape import escape_markdown
from cookgraph.text.resources import DATA, read_yaml


class Markdown(str):
    """Text that is already safe to place in Markdown."""

    __slots__ = ()


def _escaped(value: object) -> Markdown:
    return value if isinstance(value, Markdown) else Markdown(escape_markdown(str(value)))


def _bold(value: object) -> Markdown:
    text = _escaped(value)
    # CommonMark ignores stars that stand between punctuation and a letter.
    before, after = ("" if edge.isalnum() else " " for edge in (text[:1], text[-1:]))
    return Markdown(f"{before}**{text}**{after}")


def _listing(values: Any, separator: str = "、") -> Markdown:
    return Markdown(separator.join(map(_escaped, values)))


def _environment(**options: Any) -> jinja2.Environment:
    return jinja2.Environment(
        trim_blocks=True, lstrip_blocks=True, undefined=jinja2.StrictUndefined, **options
    )


_MARKDOWN = _environment(finalize=_escaped)
_MARKDOWN.filters.update(bold=_bold, listing=_listing)
_PLAIN = _environment()
_PLAIN.filters.update(bold=str, listing=lambda values, separator="、": separator.join(map(str, values)))


@cache
def _file(name: str) -> Any:
    shared = DATA / "templates" / f"{name}.yaml"
    return read_yaml(next(DATA.parent.glob(f"skills/*/{name}.yaml"), shared))


@cache
def entry(key: str) -> Any:
    """The raw entry under a dotted key, for tables of labels."""
    name, *path = key.split(".")
    found = _file(name)
    for part in path:
        found = found[part]
    return found


@cache
def _template(key: str, environment: jinja2.Environment) -> jinja2.Template:
    template = environment.from_string(entry(key))
    template.globals = dict(template.globals)  # every render copies them, which is slow for Jinja's ChainMap
    return template


def markdown(key: str, /, **values: object) -> Markdown:
    return Markdown(_template(key, _MARKDOWN).render(values).strip())


def plain(key: str, /, **values: object) -> str:
    if all(type(value) in (str, int) for value in values.values()):
        return _label(key, **values)
    return _template(key, _PLAIN).render(values).strip()


@lru_cache(maxsize=4096)
def _label(key: str, /, **values: object) -> str:
    """A list words the same times and counts again and again."""
    return _template(key, _PLAIN).render(values).strip()
