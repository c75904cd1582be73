"""A model's own knowledge: set apart, uncited, and checked against the restrictions."""

import json
import re
from collections.abc import Sequence

from cookgraph.answer.restrictions import constraint_label
from cookgraph.food.restrictions import banned_foods
from cookgraph.food.taxonomy import Taxonomy
from cookgraph.model.constraint import Constraint
from cookgraph.text.normalize import normalize, printable
from cookgraph.text.phrases import Markdown, markdown, plain

# Citation marks, images, tags and emphasis. Whatever else is markup is escaped when it is shown.
_NOT_PROSE = re.compile(
    r"[\[【［]\s*[EＥ]\s*\d+\s*[\]】］]|!\[[^\]]*\]\([^)]*\)|</?[a-z][^>]*>|\*\*|^#+ ", re.I | re.M
)


def knowledge_prompt(question: str, dish: str, rules: Sequence[Constraint]) -> list[dict[str, str]]:
    return [
        {
            "role": "system",
            "content": plain("assistant.prompts.knowledge", labels=list(map(constraint_label, rules))),
        },
        {"role": "user", "content": json.dumps({"dish": dish, "question": question}, ensure_ascii=False)},
    ]


def knowledge_text(
    written: str, rules: Sequence[Constraint], taxonomy: Taxonomy, *, cut: bool = False
) -> Markdown:
    prose = printable(written)
    while _NOT_PROSE.search(prose):
        prose = _NOT_PROSE.sub("", prose)
    text = normalize(prose)
    named = {text[hit.start : hit.end]: hit.value for hit in taxonomy.scan(text)}
    clashes = []
    for rule in rules:
        banned = banned_foods(rule, taxonomy)
        words = [
            word for word, food in named.items() if any(b in taxonomy.possible_contents(food) for b in banned)
        ]
        words += [name for name in banned if name in text and name not in taxonomy.foods]
        if words:
            clashes.append((constraint_label(rule), words))
    lines = [line for line in prose.splitlines() if line.strip()]
    return markdown("assistant.knowledge", lines=lines, clashes=clashes, cut=cut)
