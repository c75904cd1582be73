"""Text from bytes, in the encodings that Chinese files are saved in."""

import re

from charset_normalizer import from_bytes

from cookgraph.model.errors import CookGraphError
from cookgraph.text.phrases import plain

# For a file with only a few Chinese characters, which are too few to tell GBK from Big5.
WITHOUT_BIG5 = ("utf_8", "gb18030", "utf_16", "utf_16_le", "utf_16_be", "utf_32")
_ENCODINGS = (*WITHOUT_BIG5, "cp950")
# Text is hardly ever valid UTF-8 by chance, and a few lines read about as well in a rare encoding as in GBK.
_HEAD_START = {"utf_8": 1, "gb18030": 0.1}
_LINE_END = re.compile("\r*\n|[\r\x85\u2028\u2029]")


def decode(data: bytes, encodings: tuple[str, ...] = _ENCODINGS) -> str:
    """The text, with every line end as \\n. Raises CookGraphError for what is not text."""
    # Emoji and symbols, which posts are full of, count as mess under the default threshold.
    matches = from_bytes(data, cp_isolation=list(encodings), threshold=0.6, preemptive_behaviour=False)
    best = min(matches, key=lambda match: match.chaos - _HEAD_START.get(match.encoding, 0), default=None)
    if best is None:
        raise CookGraphError(plain("sources.encoding"))
    return _LINE_END.sub("\n", str(best)).replace("\ufeff", "").rstrip("\x1a")
