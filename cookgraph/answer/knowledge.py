"""A model's own knowledge: set apart, uncited, and checked against the restrictions."""

import json
import re
from collections.abc import Sequence

from cookgraph.answer.restrictions import constraint_label
from cookgraph.food.restrictions import banned_foods
from cookgraph.graph.catalog import Catalog
from cookgraph.model.constraint import Constraint
from cookgraph.text.normalize import normalize, printable
from cookgraph.text.phrases import Markdown, markdown, plain
from cookgraph.tools.restriction_filter import food_allowed

# Citation marks, images, tags and emphasis. Whatever else is markup is escaped when it is shown.
_NOT_PROSE = re.compile(
    r"[\[【［]\s*[EＥ]?\s*\d[\dEＥ\s,，、-]*[\]】］]|!\[[^\]\n]*\]\([^)\n]*\)|</?[a-z][^>\n]*>|\*\*|^#+ ",
    re.IGNORECASE | re.MULTILINE,
)


def knowledge_prompt(question: str, dish: str, rules: Sequence[Constraint]) -> list[dict[str, str]]:
    return [
        {
            "role": "system",
            "content": plain("assistant.prompts.knowledge", labels=list(map(constraint_label, rules))),
        },
        {"role": "user", "content": json.dumps({"dish": dish, "question": question}, ensure_ascii=False)},
    ]


def prose_of(written: str) -> str:
    prose = printable(written)
    while _NOT_PROSE.search(prose):
        prose = _NOT_PROSE.sub("", prose)
    return prose.strip()


def knowledge_text(
    prose: str, rules: Sequence[Constraint], catalog: Catalog, *, cut: bool = False
) -> Markdown:
    text, taxonomy = normalize(prose), catalog.taxonomy
    named = {text[hit.start : hit.end]: hit.value for hit in taxonomy.scan(text)}
    clashes = []
    for rule in rules:
        words = [word for word, food in named.items() if not food_allowed(catalog, food, [rule])]
        words += [
            name for name in banned_foods(rule, taxonomy) if name in text and name not in taxonomy.foods
        ]
        if words:
            clashes.append((constraint_label(rule), words))
    lines = [line for line in prose.splitlines() if line.strip()]
    return markdown("assistant.knowledge", lines=lines, clashes=clashes, cut=cut)
