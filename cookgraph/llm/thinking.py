"""Removing a model's thinking from its reply."""

import re

_TAGS = ("<think>", "</think>", "<thinking>", "</thinking>")
_TAG = re.compile(r"<(/?)think(?:ing)?>")
_THROUGH_LAST_CLOSING_TAG = re.compile(r".*</think(?:ing)?>", re.DOTALL)


class ThinkingFilter:
    """Passes on the visible text of a reply that arrives in pieces."""

    def __init__(self) -> None:
        self.shown_any = False
        self._thinking = False
        self._held = ""

    def feed(self, piece: str) -> str:
        text, shown = self._held + piece, ""
        while tag := _TAG.search(text):
            shown += self._visible(text[: tag.start()])
            self._thinking, text = not tag[1], text[tag.end() :]
        start = text.rfind("<")
        if start < 0 or not any(name.startswith(text[start:]) for name in _TAGS):
            start = len(text)
        self._held = text[start:]
        return shown + self._visible(text[:start])

    def finish(self) -> str:
        """What was held back as the possible start of a tag."""
        return self._visible(self._held)

    def _visible(self, text: str) -> str:
        if self._thinking:
            return ""
        text = text if self.shown_any else text.lstrip()
        self.shown_any |= bool(text)
        return text


def without_thinking(reply: str) -> str:
    # Some chat templates write the opening tag themselves, so the reply holds only the closing one.
    if thought := _THROUGH_LAST_CLOSING_TAG.match(reply):
        reply = reply[thought.end() :]
    visible = ThinkingFilter()
    return visible.feed(reply) + visible.finish()
