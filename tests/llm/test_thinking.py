from hypothesis import given
from hypothesis import strategies as st

from cookgraph.llm.thinking import ThinkingFilter

words = st.text("晴天 <>/t\n", max_size=8)


def shown(text, size):
    visible = ThinkingFilter()
    pieces = [visible.feed(text[start : start + size]) for start in range(0, len(text), size)]
    return "".join(pieces) + visible.finish()


@given(
    st.lists(st.tuples(words, words), max_size=3),
    words,
    st.sampled_from(["think", "thinking"]),
    st.integers(1, 12),
)
def test_only_text_outside_the_blocks_is_shown_however_it_is_split(blocks, end, tag, size):
    reply = "".join(f"{said}<{tag}>密{thought}</{tag}>" for said, thought in blocks) + end
    expected = ("".join(said for said, _ in blocks) + end).lstrip()
    assert shown(reply, size) == expected
    assert shown(f"{reply}<{tag}>密</th", size) == expected
