"""Text as it is copied from 小红书 or WeChat, without what the app added to it."""

import re
from collections import Counter
from functools import partial

from cookgraph.food.taxonomy import Taxonomy
from cookgraph.sources.parsing.entries import foods_named
from cookgraph.sources.parsing.words import FIELDS, PATTERNS, SECTIONS, label_word, spelled_out
from cookgraph.text.normalize import is_han
from cookgraph.text.phrases import entry

_HASHTAG = r"(?<![\\&])#([^\s#\[，。,]{1,20})(?:\[\w{2}\])?#?"
_TRAILING_TAGS = re.compile(rf"(?:{_HASHTAG}\s*){{1,40}}+(?:@\S{{1,20}}\s*){{0,9}}+$")
_PREFIX = re.compile(r"([^\s:：，。、]{1,10})\s?[:：]\s*")
_WRAPPED = 6  # characters; a shorter line was not broken for lack of room
_KEYCAP = re.compile(r"(?<=\S)\s*(?=\d\ufe0f?\u20e3)(?<![\d\u20e3])")


def tidied(text: str, taxonomy: Taxonomy) -> str:
    """Hashtags become the recipe's tags. Speakers, times of messages and sticker codes go."""
    text = PATTERNS["sticker"].sub(partial(_for_sticker, taxonomy=taxonomy), spelled_out(text))
    text = PATTERNS["warning_sign"].sub(entry("sources.export.sections.tips") + "：", text)
    rows = _unwrapped(text.split("\n"), taxonomy)
    speakers = _speakers(rows, taxonomy)
    kept: list[str] = []
    for index, row in enumerate(rows):
        body = row.strip()
        if PATTERNS["stamp"].fullmatch(body) and not (
            PATTERNS["not_a_stamp"].search(body) or taxonomy.scan(body)
        ):
            kept.append("")
            continue
        if (prefix := _PREFIX.match(body)) and prefix[1] in speakers:
            row = body[prefix.end() :]
        tags = _TRAILING_TAGS.search(row) if "#" in row else None
        if tags and _are_tags(tags, rows[:index], rows[index + 1 :]):
            names = "、".join(re.findall(_HASHTAG, tags[0]))
            row = f"{row[: tags.start()]}\n{entry('sources.export.fields.scenario')}：{names}".lstrip("\n")
        kept.append(_KEYCAP.sub("\n", row) if row.count("\u20e3") > 1 else row)
    return "\n".join(kept)


def _for_sticker(found: re.Match[str], taxonomy: Taxonomy) -> str:
    """[一R] is a numbered badge. The sticker of a food counts as its name inside a sentence."""
    within = found.string[found.start() - 1 : found.start()].isalpha()
    food = found[0][1:-2] if within and taxonomy.lookup(found[0][1:-2]) else " "
    return f"{found['number']}、" if found["number"] else food


def _unwrapped(rows: list[str], taxonomy: Taxonomy) -> list[str]:
    """Text copied from a PDF may break a line in the middle of a food's name."""
    for at in reversed(range(len(rows) - 1)):
        tail, head = rows[at].rstrip()[-_WRAPPED:], rows[at + 1].lstrip()[:_WRAPPED]
        if len(tail) == _WRAPPED and head and is_han(tail[-1]) and is_han(head[0]):
            apart = {hit.value for part in (tail, head) for hit in taxonomy.scan(part)}
            hits = [hit for hit in taxonomy.scan(tail + head) if hit.start < _WRAPPED < hit.end]
            if (
                hits
                and hits[0].value not in apart
                and not taxonomy.lookup((tail + head)[hits[0].start : _WRAPPED])
            ):
                rows[at : at + 2] = rows[at].rstrip() + rows[at + 1].lstrip(), ""
    return rows


def _are_tags(tags: re.Match[str], before: list[str], after: list[str]) -> bool:
    """Alone on a line, #红烧肉 is a heading unless it ends the text."""
    lead = tags.string[: tags.start()].strip()
    if lead.endswith("#") or label_word(tags[0]) in SECTIONS:
        return False
    if len(re.findall(_HASHTAG, tags[0])) > 1 or "[" in tags[0]:
        return True
    return any(map(str.strip, before)) and all(row.startswith("#") or not row.strip() for row in after)


def _speakers(rows: list[str], taxonomy: Taxonomy) -> set[str]:
    """Relatives, and any other name that opens the text and comes again."""
    prefixes = [found[1] if (found := _PREFIX.match(row.strip())) else "" for row in rows if row.strip()]
    counts = Counter(filter(None, prefixes))
    return {
        name
        for name, count in counts.items()
        if PATTERNS["speaker"].fullmatch(name)
        or (
            count > 1
            and name == prefixes[0]
            and label_word(name) not in SECTIONS.keys() | FIELDS.keys()
            and not foods_named(name, taxonomy)
        )
    }
