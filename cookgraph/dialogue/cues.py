"""Words of a message that part two needs which the reader finds alike."""

import re

from cookgraph.model.frame import Frame
from cookgraph.text.resources import vocabulary


def says(kind: str, frame: Frame) -> bool:
    return bool(re.search(vocabulary("dish_words")[kind], frame.text))
