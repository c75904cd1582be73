"""The report: a summary, a few sections in the order of learning, dishes to practise, and what is missing."""

from collections.abc import Iterator, Sequence

from cookgraph.answer.account import unapplied_note
from cookgraph.answer.draft import Evidence, paragraphs
from cookgraph.answer.restrictions import applied_note
from cookgraph.explore.items import Items, renumbered
from cookgraph.explore.screening import clashes
from cookgraph.explore.search import open_leads
from cookgraph.explore.summary import Sentence
from cookgraph.explore.topic import Topic
from cookgraph.food.restrictions import unknown_targets
from cookgraph.knowledge.hazards import hazards
from cookgraph.model.exploration import Report, Section, Tree, TreeNode
from cookgraph.text.phrases import Markdown, entry, markdown

# In the order of the report, each with the most items that it shows.
_ROOM: dict[Section, int] = {
    "overview": 3, "recipe": 1, "eating": 9, "foods": 4, "skills": 7, "trouble": 5, "kinds": 3, "practice": 0,
    "keeping": 2, "further": 3,
}  # fmt: skip
_LITTLE, _FEWEST_ITEMS, _MOST_ITEMS = 6, 11, 13
_WORTH_TELLING, _WORTH_SPARE_ROOM = 0.66, 0.8
_OPENING: dict[Section, int] = {"overview": 0, "recipe": 1, "trouble": 3, "keeping": 3}
_PROSE = ("card", "profile", "condition")


def write_report(tree: Tree, topic: Topic, summary: Sequence[Sentence] = ()) -> Report:
    root, items = tree.nodes[0], Items(tree, topic)
    title = markdown("exploring.report.title", question=tree.question)
    if root.answer.missed or topic.is_hazard:
        return Report(paragraphs(title, Markdown(root.answer.text)), root.answer.citations)
    chosen = told(tree)
    opening = next((node for node in chosen[:1] if _can_open(node, topic) or not items.groups), None)
    sections = {
        name: [n for n in chosen if n.lead.section == name and n is not opening] for name in _order(topic)
    }
    parts: list[Markdown | None] = [title, *_cautions(tree, chosen), _barred(topic), _heading("summary")]
    parts += [items.by_model(summary), items.of(opening) if opening else None, _route(topic, items)]
    parts += [_household(topic), markdown("exploring.report.general") if topic.is_general else None]
    for name, nodes in sections.items():
        body = items.practice() if name == "practice" else _bullets(filter(None, map(items.of, nodes)))
        heading = "meals" if name == "practice" and not items.staged else name
        parts += [_heading(heading), body] if body else []
    parts += [_heading("missed"), _bullets(_missing(tree, topic, items))]
    parts += [_heading("sources"), _sources(items.evidence), markdown("exploring.report.written")]
    evidence = Evidence()
    return Report(renumbered(paragraphs(*parts), items.evidence.citations, evidence), evidence.citations)


def told(tree: Tree) -> list[TreeNode]:
    """The nodes that the report gives in full: the one that opens it, then the others in the tree's order."""
    fruitful = [n for n in tree.nodes if n.reward and not tree.is_cut(n) and n.lead.section != "practice"]
    asked_for = {node.id for node in fruitful if node.lead.by_user}
    ranked = sorted(fruitful, key=lambda node: (node.id not in asked_for, -node.lead.weight))
    prose = [
        node for node in fruitful if node.answer.citations[0].kind in _PROSE or node.lead.kind == "recipe"
    ]
    opening = sorted(
        prose, key=lambda node: (_OPENING.get(node.lead.section, 2), -node.lead.weight, -node.id)
    )[:1]
    room, chosen = dict(_ROOM), list(opening)
    for node in (node for node in ranked if node not in opening):
        section = node.lead.section
        full = not room[section] or (len(chosen) >= _MOST_ITEMS and room[section] < _ROOM[section])
        if node.id in asked_for or not (full or node.lead.weight < _WORTH_TELLING):
            room[section] -= node.id not in asked_for
            chosen.append(node)
    spare = [node for node in ranked if node not in chosen and node.lead.weight >= _WORTH_SPARE_ROOM]
    chosen += spare[: max(_FEWEST_ITEMS - len(chosen), 0)]
    rest = sorted(chosen[len(opening) :], key=lambda node: [n.id for n in reversed(tree.path(node))])
    return [*opening, *rest]


def _can_open(node: TreeNode, topic: Topic) -> bool:
    return node.lead.section in ("overview", "recipe") or topic.named_in(node.lead.question)


def _order(topic: Topic) -> list[Section]:
    """A question about a failure has the failures first."""
    first = ("overview", "trouble", "skills") if topic.is_complaint else ()
    return list(dict.fromkeys((*first, *_ROOM)))


def _heading(name: str) -> Markdown:
    return markdown("exploring.report.heading", name=entry("exploring.report.headings")[name])


def _bullets(texts: Iterator[Markdown]) -> Markdown:
    return Markdown("\n".join(markdown("exploring.report.bullet", text=text) for text in texts))


def _cautions(tree: Tree, chosen: Sequence[TreeNode]) -> list[Markdown]:
    """Of the root, a model's questions and the guide's own points. Any other stays with its node."""
    nodes = [node for node in tree.nodes if node.lead.kind == "text" and not tree.is_cut(node)]
    lines = (hazards()[kind].caution for node in (*nodes, *chosen) for kind in node.answer.hazards)
    return [markdown("hazard.caution", line=line) for line in dict.fromkeys(lines)]


def _barred(topic: Topic) -> Markdown:
    """A guide on the very food that somebody cannot have says so first."""
    named = " ".join(facet.words[0] for facet in topic.of_kind("food", "dish", "word"))
    return markdown("exploring.mentions", clashes=clashes(named, topic.context.rules, topic))


def _route(topic: Topic, items: Items) -> Markdown:
    dishes = [] if topic.recipe else [recipes[0].name for _, recipes in items.groups]
    return markdown("exploring.report.route", dishes=dishes, staged=items.staged)


def _household(topic: Topic) -> Markdown:
    context = topic.context
    unknown = unknown_targets(context.rules, context.taxonomy)
    left = unapplied_note(topic.unapplied, topic.illnesses, (), unknown)
    return Markdown((applied_note(context.rules) or "") + left)


def _missing(tree: Tree, topic: Topic, items: Items) -> Iterator[Markdown]:
    nodes = [node for node in tree.nodes if not tree.is_cut(node)]
    missed = [node.lead for node in nodes if node.answer.missed]
    for lead in missed:
        yield markdown("exploring.report.unanswered", lead=lead, restricted=bool(topic.context.rules))
    barred = [each.question for each in tree.skipped if each.reason == "restricted"]
    barred += [node.lead.question for node in tree.nodes if node.pruned == "restricted"]
    if barred:
        yield markdown("exploring.report.restricted", count=len(set(barred)))
    if len(items.shown) < _LITTLE and not open_leads(tree):
        yield markdown("exploring.report.little")
    elif not (missed or barred):
        yield markdown("exploring.report.none")
    if unasked := open_leads(tree):
        yield markdown("exploring.report.unasked", count=unasked)
    if untold := sum(bool(node.reward) and node.id not in items.shown for node in nodes):
        yield markdown("exploring.report.more", count=untold)
    if tree.notice:
        yield markdown("exploring.report.cited", text=tree.notice, mark="")


def _sources(evidence: Evidence) -> Markdown:
    marks: dict[str, list[Markdown]] = {}
    for citation in evidence.citations:
        marks.setdefault(citation.source, []).append(Markdown(f"[{citation.id}]"))
    return _bullets(
        markdown("exploring.report.source", source=name, marks=own) for name, own in marks.items()
    )
