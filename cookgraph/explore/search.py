"""Monte Carlo tree search: select a sub-question by UCT, prepare its node, and commit it."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from statistics import fmean

from cookgraph.explore.answering import answer, answer_root
from cookgraph.explore.findings import RELEVANT, findings_in, reward_for, unseen
from cookgraph.explore.leads import first_leads, next_leads
from cookgraph.explore.screening import is_barred
from cookgraph.explore.topic import Topic
from cookgraph.model.exploration import Answer, Finding, Lead, LeadKind, Reason, Skipped, Tree, TreeNode
from cookgraph.retrieval.name_parts import name_key
from cookgraph.text.phrases import markdown

_CURIOSITY = 0.12  # the constant of UCT, for values that mostly lie between 0.6 and 1
_DRY = 2  # so many fruitless children in a row saturate a branch


@dataclass(frozen=True, slots=True)
class Proposal:
    parent: int
    lead: Lead


@dataclass(frozen=True, slots=True)
class Prepared:
    """All of a node that does not depend on the other nodes."""

    proposal: Proposal
    answer: Answer
    found: tuple[Finding, ...]
    leads: tuple[Lead, ...]


def planted(tree: Tree, topic: Topic) -> Tree:
    lead, told = Lead(tree.question, section="overview"), answer_root(topic)
    ends = told.missed or topic.is_hazard
    leads = [] if ends else first_leads(topic)
    if not (ends or leads or told.citations):
        names = [*topic.frame.dishes, *topic.unapplied]
        told = replace(told, text=markdown("exploring.root.unknown", names=dict.fromkeys(names)), missed=True)
    facts = unseen(findings_in(told, lead, topic), ())
    root = TreeNode(0, None, 0, lead, told, facts, reward_for(facts))
    return _offering(replace(tree, rules=topic.context.rules).with_node(root), root, leads, topic)


def select(tree: Tree) -> Proposal | None:
    """Descend by UCT. A node's most promising question competes with its children, as if asked once."""
    if len(tree.nodes) >= tree.budget:
        return None
    for node in (tree.nodes[id_] for id_ in tree.wanted):
        if node.leads and not any(each.pruned for each in tree.path(node)):
            return Proposal(node.id, node.leads[0])
    visits, values = statistics(tree)
    promise = _promise(tree)
    hopes = _hopes(tree, promise)
    node = tree.nodes[0]
    while hopes[node.id]:
        wonder = _CURIOSITY * math.sqrt(math.log(visits[node.id] + 1))
        scores = {
            child.id: _expected(hopes[child.id], values[child.id]) + wonder / math.sqrt(visits[child.id])
            for child in tree.children(node)
            if hopes[child.id]
        }
        best = max(scores.values(), default=0)
        lead = max(node.leads, key=promise, default=None)
        if lead and _expected(promise(lead), values[node.id]) + wonder >= best:
            return Proposal(node.id, lead)
        node = tree.nodes[max(scores, key=scores.__getitem__)]
    return None


def _promise(tree: Tree) -> Callable[[Lead], float]:
    """A question's tie to the root, and what its kind has brought in any branch, as in RAVE."""
    rewards: defaultdict[LeadKind, list[float]] = defaultdict(lambda: [1])  # an untried kind is worth a try
    for node in tree.nodes[1:]:
        rewards[node.lead.kind].append(node.reward)
    return lambda lead: lead.weight * (1 + fmean(rewards[lead.kind])) / 2


def _expected(promise: float, mean_reward: float) -> float:
    """Of a branch's next question, given what the branch has brought so far."""
    return promise * (3 + mean_reward) / 4


def statistics(tree: Tree) -> tuple[list[int], list[float]]:
    """Each node's visits and mean reward, backed up from the nodes under it."""
    visits, totals = [0] * len(tree.nodes), [0.0] * len(tree.nodes)
    for node in tree.nodes:
        for above in tree.path(node):
            visits[above.id] += 1
            totals[above.id] += node.reward
    return visits, [total / count for total, count in zip(totals, visits, strict=True)]


def _hopes(tree: Tree, promise: Callable[[Lead], float]) -> list[float]:
    """The promise of the best question that is still open at or under each node."""
    hopes = [0.0] * len(tree.nodes)
    for node in reversed(tree.nodes):
        own = max(map(promise, node.leads), default=0)
        hopes[node.id] = 0 if node.pruned else max(hopes[node.id], own)
        if node.parent is not None:
            hopes[node.parent] = max(hopes[node.parent], hopes[node.id])
    return hopes


def open_leads(tree: Tree) -> int:
    return sum(len(node.leads) for node in tree.nodes if not any(each.pruned for each in tree.path(node)))


def taken(tree: Tree, proposal: Proposal) -> Tree:
    """Without that question, so that another worker selects another."""
    parent, wanted = tree.nodes[proposal.parent], list(tree.wanted)
    if parent.id in wanted:
        wanted.remove(parent.id)
    leads = tuple(lead for lead in parent.leads if lead != proposal.lead)
    return replace(tree.with_node(replace(parent, leads=leads)), wanted=tuple(wanted))


def prepare(proposal: Proposal, topic: Topic) -> Prepared:
    lead = proposal.lead
    told = answer(lead, topic)
    return Prepared(
        proposal, told, tuple(findings_in(told, lead, topic)), tuple(next_leads(lead, told, topic))
    )


def commit(tree: Tree, prepared: Prepared, topic: Topic, max_depth: int) -> Tree:
    """A proposal is stale, and dropped, if its branch was pruned or its question asked in the meantime."""
    proposal = prepared.proposal
    lead, parent = proposal.lead, tree.nodes[proposal.parent]
    if len(tree.nodes) >= tree.budget or lead not in parent.leads or any(n.pruned for n in tree.path(parent)):
        return tree
    tree = taken(tree, proposal)
    new = unseen(prepared.found, (fact for node in tree.nodes for fact in node.facts))
    node = TreeNode(len(tree.nodes), parent.id, parent.depth + 1, lead, prepared.answer, new, reward_for(new))
    node = replace(node, pruned=_verdict(node, prepared, max_depth))
    tree = _without_twins(tree.with_node(node), lead)
    # What was to follow a fruitless question may still be worth asking.
    heir = tree.nodes[parent.id] if node.pruned and node.pruned != "depth" else node
    tree = _offering(tree, heir, lead.then if node.pruned else prepared.leads, topic)
    latest = tree.children(parent)[-_DRY:]
    if parent.id and len(latest) == _DRY and not any(child.reward for child in latest):
        tree = tree.with_node(replace(tree.nodes[parent.id], pruned="saturated"))
    return tree


def _verdict(node: TreeNode, prepared: Prepared, max_depth: int) -> Reason | None:
    if node.answer.barred:
        return "restricted"
    if node.answer.missed or not prepared.found:
        return "unanswered"
    if not node.facts:
        return "repeated"
    if not node.reward:
        return "off_topic"
    return "depth" if node.depth >= max_depth else None


def offered(tree: Tree, parent: int, leads: Iterable[Lead], topic: Topic) -> Tree:
    return _offering(tree, tree.nodes[parent], leads, topic)


def _offering(tree: Tree, node: TreeNode, leads: Iterable[Lead], topic: Topic) -> Tree:
    """Add to a node's open questions, the weightiest first, and note why the others are pruned unasked."""
    asked = {_key(each.lead) for each in tree.nodes} | {_key(lead) for lead in node.leads}
    kept, skipped, waiting = list(node.leads), list(tree.skipped), list(leads)
    for lead in waiting:
        reason = _objection(lead, asked, topic)
        if reason is None:
            kept.append(lead)
            asked.add(_key(lead))
        else:
            skipped.append(Skipped(node.id, lead.question, reason))
            waiting += lead.then if reason == "repeated" or (lead.kind == "card" and not lead.dish) else ()
    node = replace(node, leads=tuple(sorted(kept, key=lambda lead: -lead.weight)))
    return replace(tree.with_node(node), skipped=tuple(dict.fromkeys(skipped)))


def _objection(lead: Lead, asked: set[str], topic: Topic) -> Reason | None:
    if _key(lead) in asked:
        return "repeated"
    if is_barred(lead, topic):
        return "restricted"
    return "off_topic" if lead.weight < RELEVANT else None


def _without_twins(tree: Tree, asked: Lead) -> Tree:
    """Other branches may hold the question that has just been asked."""
    for node in tree.nodes:
        for twin in (lead for lead in node.leads if _key(lead) == _key(asked)):
            leads = tuple(lead for lead in node.leads if lead != twin)
            tree = tree.with_node(replace(node, leads=leads))
            tree = replace(tree, skipped=(*tree.skipped, Skipped(node.id, twin.question, "repeated")))
    return tree


def _key(lead: Lead) -> str:
    return name_key(lead.question)


def rescreened(tree: Tree, topic: Topic) -> Tree:
    """Every answer again, for restrictions or recipes that are no longer those that it was given under."""
    fresh = planted(replace(tree, nodes=(), skipped=()), topic)
    nodes = [replace(fresh.nodes[0], leads=())]
    for old in tree.nodes[1:]:
        told = Answer(barred=True) if is_barred(old.lead, topic) else answer(old.lead, topic)
        new = unseen(findings_in(told, old.lead, topic), (fact for node in nodes for fact in node.facts))
        pruned = "restricted" if told.barred else None if old.pruned == "restricted" else old.pruned
        nodes.append(replace(old, answer=told, facts=new, reward=reward_for(new), pruned=pruned, leads=()))
    result = replace(
        fresh, nodes=tuple(nodes), skipped=tuple(s for s in fresh.skipped if s.reason == "restricted")
    )
    for node, old in zip(nodes, tree.nodes, strict=True):
        typed = next_leads(node.lead, node.answer, topic) if node.id else fresh.nodes[0].leads
        asked = {_key(each.lead) for each in nodes}
        leads = [
            lead for lead in (*typed, *(x for x in old.leads if x.kind == "text")) if _key(lead) not in asked
        ]
        result = _offering(result, node, leads, topic)
    return result
