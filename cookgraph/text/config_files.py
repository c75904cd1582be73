"""The YAML files in the config folder, as their owner saved them."""

from collections.abc import Hashable
from pathlib import Path
from typing import Any

import yaml

from cookgraph.model.errors import CookGraphError
from cookgraph.text.decoding import decode
from cookgraph.text.phrases import plain

_ENCODINGS = ("utf_8", "gb18030", "utf_16")  # what Notepad and PowerShell write


class _UniqueKeys(yaml.SafeLoader):
    """YAML keeps only the last of two equal keys, which would drop an allergen or a password unseen."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode) and key.value in seen:
                raise yaml.YAMLError(plain("errors.twice", line=key.start_mark.line + 1, key=key.value))
            seen.add(str(key.value))
        return super().construct_mapping(node, deep)


def read_config(path: Path) -> Any:
    """An empty mapping when the file is missing or says nothing."""
    if not path.is_file():
        return {}
    try:
        return yaml.load(decode(path.read_bytes(), _ENCODINGS), Loader=_UniqueKeys) or {}
    except (OSError, CookGraphError, yaml.YAMLError) as error:
        raise CookGraphError(plain("errors.unreadable", path=path, cause=error)) from None
