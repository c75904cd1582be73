"""Text from bytes, in the encodings that Chinese files are saved in."""

import codecs
import re

from cookgraph.model.errors import CookGraphError
from cookgraph.text.phrases import plain

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_UNMARKED = ("gb18030", "cp950", "utf-16-le", "utf-16-be")
_LINE_END = re.compile("\r*\n|[\r\x85\u2028\u2029]")
_SAMPLE = 4000


def decode(data: bytes) -> str:
    """The text, with every line end as \\n. Raises CookGraphError for what is not text."""
    marked = next((encoding for mark, encoding in _MARKS if data.startswith(mark)), None)
    text = _decoded(data, marked or "utf-8")
    if not marked and (text is None or "\0" in text):
        readings = [reading for encoding in _UNMARKED if (reading := _decoded(data, encoding))]
        text = max(readings, key=_plausibility, default=None)
        if text and _plausibility(text) < 0.8:
            text = None
    if text is None:
        raise CookGraphError(plain("sources.binary" if b"\0" in data and not marked else "sources.encoding"))
    return _LINE_END.sub("\n", text).replace("\ufeff", "").rstrip("\x1a")


def _decoded(data: bytes, encoding: str) -> str | None:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        return None


def _plausibility(text: str) -> float:
    """The share of everyday characters. A wrong encoding gives rare ones, kana and controls."""
    sample = text[:_SAMPLE]
    return sum(map(_commonness, sample)) / len(sample)


def _commonness(character: str) -> float:
    if character.isascii():
        return character.isprintable() or character.isspace()
    lead = character.encode("gb2312", "ignore")[:1]
    if b"\xb0" <= lead <= b"\xd7" or lead in (b"\xa1", b"\xa2", b"\xa3"):
        return 1
    return 0.9 if b"\xa4" <= character.encode("big5", "ignore")[:1] <= b"\xc5" else 0
