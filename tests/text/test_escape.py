import html
import re

from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from cookgraph.text.escape import escape_markdown


@given(st.text("盐克12 .)~*_`[]()!<>&#|$\\-+=:/hw", min_size=1).filter(str.strip))
def test_escaped_text_renders_as_itself(text):
    rendered = MarkdownIt("gfm-like", {"linkify": False}).render(escape_markdown(text))
    assert html.unescape(re.fullmatch(r"<p>([^<>]*)</p>\n", rendered)[1]) == " ".join(text.split())
