"""A reply's Markdown as HTML. Citation marks become links and listed dishes buttons; no word is dropped."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markupsafe import Markup, escape

from cookgraph.model.action import Action
from cookgraph.model.reply import Choice
from cookgraph.ui.fragments import fragment

_MARK = re.compile(r"\[(E\d+)\]")
_SET_OFF = re.compile(r"^：|^（([^（）]*)）\s*(?=：|$)")
_WARNING_SIGN = "⚠"

AfterStep = Callable[[int, str], str]  # HTML for the end of a numbered item, from its number and text


def dish_offer(name: str, recipe_id: str) -> Choice:
    return Choice(name, Action(name, "dish", recipe_id).say)


def _read_mark(state: StateInline, silent: bool) -> bool:
    found = _MARK.match(state.src, state.pos, state.posMax)
    # A silent call measures a link's text, which a mark would cut short.
    if silent or not found or found[1] not in state.env["cited"]:
        return False
    html = fragment("chat.mark", id=found[1], anchor=state.env["anchor"])
    state.push("html_inline", "", 0).content = html
    state.pos = found.end()
    return True


_MARKDOWN = MarkdownIt("commonmark", {"html": False, "breaks": True}).enable("table").disable("image")
_MARKDOWN.inline.ruler.before("link", "mark", _read_mark)


@dataclass(slots=True)
class Prose:
    anchor: str = ""  # tells this reply's citations from those of the others on the page
    cited: frozenset[str] = frozenset()
    offers: list[Choice] = field(default_factory=list)  # each makes a card of the first item that it names

    def html(self, text: str, after_step: AfterStep | None = None) -> Markup:
        env: dict[str, Any] = {"anchor": self.anchor, "cited": self.cited}
        tokens = _MARKDOWN.parse(text, env)
        for at, token in enumerate(tokens):
            if token.type != "inline" or not token.children:
                continue
            words = token.children = [each for each in token.children if each.type != "text" or each.content]
            item = tokens[at - 2] if at > 1 and tokens[at - 2].type == "list_item_open" else None
            if item and after_step and item.info:
                words.append(_html(after_step(int(item.info), _text(words))))
            elif item and not after_step:
                self._mark_item(item, words)
            if tokens[at - 1].tag == "p" and _text(words).startswith(_WARNING_SIGN):
                _mark_warning(tokens, at)
            for link in (word for word in words if word.type == "link_open"):
                link.attrs |= {"target": "_blank", "rel": "noopener noreferrer"}
        return Markup(_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, env))

    def _mark_item(self, item: Token, words: list[Token]) -> None:
        """One that begins with an offer's label in bold, or is nothing but the label, becomes a card."""
        bold = [word.type for word in words[:3]] == ["strong_open", "text", "strong_close"]
        name, reason = (words[:3], words[3:]) if bold else (words[:], [])
        offer = next((offer for offer in self.offers if offer.label == _text(name)), None)
        if offer is None:
            words[:] = _flagged(words)
            return
        self.offers.remove(offer)
        if reason and reason[0].type == "text":  # on a line of its own it needs no colon or brackets
            reason[0].content = _SET_OFF.sub(r"\1", reason[0].content)
        item.attrs |= {"class": "cg-dish", **({"data-number": item.info} if item.info else {})}
        words[:] = [
            _html(fragment("chat.dish", offer=offer)),
            _html('<span class="cg-reason">'),
            *_flagged(reason),
            _html("</span>"),
        ]


def _mark_warning(tokens: Sequence[Token], at: int) -> None:
    if tokens[at - 1].level == 0:
        tokens[at - 1].attrSet("class", "cg-warning")
    elif tokens[at - 2].type == "blockquote_open":
        tokens[at - 2].attrSet("class", "cg-conflict")


def _text(words: Sequence[Token]) -> str:
    return "".join(word.content for word in words if word.type == "text")


def _html(content: str) -> Token:
    return Token("html_inline", "", 0, content=content)


def _flagged(words: list[Token]) -> list[Token]:
    """A list item's words, with all that follows a warning sign set apart."""
    for at, word in enumerate(words):
        before, sign, warning = word.content.partition(_WARNING_SIGN)
        if sign and word.type == "text" and word.level == 0:
            opening = _html(f'{escape(before)}<span class="cg-warning">{sign}{escape(warning)}')
            return [*words[:at], opening, *words[at + 1 :], _html("</span>")]
    return words
