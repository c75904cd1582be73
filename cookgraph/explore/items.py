"""A node as an item of the report, under the report's own marks."""

import re
from collections.abc import Iterator, Sequence

from cookgraph.answer.draft import Evidence, paragraphs, source_label
from cookgraph.answer.restrictions import dish_conflicts, warning
from cookgraph.explore import syllabus
from cookgraph.explore.dish_choice import is_variant
from cookgraph.explore.dish_leads import is_worth_quoting, practised
from cookgraph.explore.screening import mentioned
from cookgraph.explore.summary import Sentence
from cookgraph.explore.topic import Topic
from cookgraph.model.exploration import Tree, TreeNode
from cookgraph.model.recipe import Recipe
from cookgraph.model.reply import Citation
from cookgraph.text.phrases import Markdown, entry, markdown, plain
from cookgraph.text.resources import vocabulary

_MARK = re.compile(r"\[(E\d+)\]")
_GAP = re.compile(r"(?<![\d+]) (?![\d+])")
_ASIDES = re.compile(r"（[^（）]*）|；.*")
_NUMBER = re.compile(r"^\d+\. ")
_LONGEST_METHOD = 600
_NAMED, _SWAPS, _TIPS = 4, 2, 3


def renumbered(text: str, citations: Sequence[Citation], evidence: Evidence) -> Markdown:
    """The text with the marks that `evidence` gives its citations, in the order in which they are met."""
    by_id = {citation.id: citation for citation in citations}
    return Markdown(_MARK.sub(lambda mark: _cite(by_id[mark[1]], evidence) if mark[1] in by_id else "", text))


def _cite(citation: Citation, evidence: Evidence) -> Markdown:
    return evidence.cite(citation.kind, citation.content, citation.source)


class Items:
    def __init__(self, tree: Tree, topic: Topic) -> None:
        self._topic, self._catalog = topic, topic.context.catalog
        self.evidence = Evidence()
        self.shown: set[int] = set()
        self._kept = [node for node in tree.nodes if not tree.is_cut(node) and not node.answer.missed]
        self.groups = list(self._groups())
        self.staged = all(node.lead.title in entry("exploring.titles.stages") for node, _ in self.groups)

    def of(self, node: TreeNode) -> Markdown | None:
        self.shown.add(node.id)
        first = node.answer.citations[0]
        if first.kind == "summary":
            return self._kind(node)
        if first.kind == "ingredients" and node.lead.kind == "recipe":
            return self._recipe(node)
        if node.lead.kind == "swap":
            return self._swaps(node)
        if first.kind == "safety":
            return None
        heading = node.lead.title or self._heading(first, node)
        return self._item(heading, self._quoted(first, node))

    def by_model(self, summary: Sequence[Sentence]) -> Markdown | None:
        sentences = [
            markdown(
                "exploring.report.cited",
                text=each.text,
                mark=Markdown("".join(map(self._mark, each.citations))),
            )
            for each in summary
        ]
        return markdown("exploring.report.by_model", sentences=sentences) if sentences else None

    def practice(self) -> Markdown:
        parts: list[Markdown] = []
        for node, recipes in self.groups:
            self.shown.add(node.id)
            lines = [line for recipe in recipes for line in self._practising(recipe, node)]
            parts += [markdown("exploring.report.group", title=node.lead.title), Markdown("\n".join(lines))]
        return paragraphs(*parts, markdown("exploring.report.whole") if parts else None)

    def _groups(self) -> Iterator[tuple[TreeNode, list[Recipe]]]:
        lists = [n for n in self._kept if n.lead.kind == "dishes" and n.lead.section == "practice"]
        names: set[str] = set()
        for node in sorted(lists, key=lambda node: -node.lead.weight):
            recipes = practised(node.lead, node.answer, self._topic)
            if new := [r for r in recipes if not any(is_variant(r.name, name) for name in names)]:
                names.update(recipe.name for recipe in new)
                yield node, new

    def _practising(self, recipe: Recipe, listing: TreeNode) -> Iterator[Markdown]:
        row = self._row(recipe, listing)
        foods = tuple(item.name for item in recipe.ingredients)
        details = [part for part in row.content.split("; ") if not part.startswith((*foods, recipe.name))]
        dish = markdown("exploring.report.dish", name=recipe.name, details=details, mark=self._mark(row))
        yield markdown("exploring.report.bullet", text=dish)
        for node in (node for node in self._kept if self._helps(node, recipe)):
            cited = self._tips(node, recipe) if node.lead.kind == "tips" else node.answer.citations
            for citation in cited[:1]:
                self.shown.add(node.id)
                quoted = self._quoted(citation, node)
                text = self._item(node.lead.title, quoted) if node.lead.title else quoted
                yield Markdown("  " + markdown("exploring.report.bullet", text=text))

    def _helps(self, node: TreeNode, recipe: Recipe) -> bool:
        """A card is on every dish of the name, and tips are one recipe's."""
        dish = self._catalog.position(node.lead.dish)
        named = dish is not None and node.lead.kind == "card" and self._catalog.names[dish] == recipe.name
        return node.lead.dish == recipe.id or named

    def _tips(self, node: TreeNode, recipe: Recipe) -> list[Citation]:
        """Those that bear on safety come first, and are the only ones where dishes are not being learned."""
        tips = [c for c in node.answer.citations if c.kind == "tip" and is_worth_quoting(c.content, recipe)]
        vital = [tip for tip in tips if syllabus.says("vital", tip.content)]
        return vital or (tips if self.staged else [])

    def _row(self, recipe: Recipe, listing: TreeNode) -> Citation:
        rows = [each for each in listing.answer.citations if each.kind == "summary"]
        return next(each for each in rows if each.source == source_label(recipe.name, recipe.source))

    def _kind(self, node: TreeNode) -> Markdown | None:
        known = (id_ for id_ in node.answer.dishes if self._catalog.position(id_) is not None)
        dishes = [
            markdown("exploring.report.named", name=recipe.name, mark=self._mark(self._row(recipe, node)))
            for recipe in list(map(self._catalog.by_id, known))[:_NAMED]
        ]
        title = node.lead.title or node.lead.question
        return markdown("exploring.report.kind", title=title, dishes=dishes) if dishes else None

    def _recipe(self, node: TreeNode) -> Markdown:
        listed, recipe = node.answer.citations[0], self._topic.recipe
        opens = self.shown == {node.id}
        title = plain("exploring.report.ingredients", name=node.lead.title)
        text = listed.content.replace("; ", entry("lists.separator"))
        lines = [self._item(title, markdown("exploring.report.cited", text=text, mark=self._mark(listed)))]
        if recipe and (found := dish_conflicts(recipe, self._topic.context.rules, self._catalog)):
            lines += map(Markdown, (warning(recipe, found) or "").splitlines())
        for citation in node.answer.citations:
            if citation.kind == "steps" and opens and len(citation.content) <= _LONGEST_METHOD:
                steps = (_NUMBER.sub("", step) for step in citation.content.splitlines())
                lines.append(markdown("exploring.report.steps", steps=steps, mark=self._mark(citation)))
            tips = citation.content.splitlines()[:_TIPS] if citation.kind == "tip" else []
            lines += [
                markdown("exploring.report.bullet", text=self._quoted(citation, node, tip)) for tip in tips
            ]
        return paragraphs(*lines) if opens else Markdown("\n  ".join(lines))

    def _swaps(self, node: TreeNode) -> Markdown:
        options = [
            self._quoted(
                each, node, _GAP.sub(vocabulary("steps")["comma"], each.content.split("→")[-1].strip())
            )
            for each in node.answer.citations[:_SWAPS]
        ]
        return markdown("exploring.report.swaps", title=node.lead.title, options=options)

    def _heading(self, citation: Citation, node: TreeNode) -> str:
        """What was found, by its own name: a model's question may assume what is not so."""
        if citation.kind == "condition":
            return self._topic.name
        return " · ".join(_ASIDES.sub("", citation.source).split("·")[1:]).strip() or node.lead.question

    def _item(self, title: str, text: Markdown) -> Markdown:
        return markdown("exploring.report.item", title=title, text=text)

    def _quoted(self, citation: Citation, node: TreeNode, part: str = "") -> Markdown:
        text = part or citation.content
        found = [] if citation.kind == "substitute" else mentioned(text, node.lead, self._topic)
        cited = markdown("exploring.report.cited", text=text, mark=self._mark(citation))
        return Markdown(f"{cited} {markdown('exploring.report.avoid', clashes=found)}") if found else cited

    def _mark(self, citation: Citation) -> Markdown:
        return _cite(citation, self.evidence)
