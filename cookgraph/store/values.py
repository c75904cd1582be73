"""Turns outside text into values that SQLite and PostgreSQL both accept, so that they behave alike."""

import hashlib
import json
import re
from dataclasses import asdict

from cookgraph.model.codec import from_json, to_json
from cookgraph.model.reply import Reply
from cookgraph.store.errors import StoreError
from cookgraph.text.phrases import plain

# Two such keys fit in one entry of a PostgreSQL index.
MAX_KEY_LENGTH = 256

# PostgreSQL refuses NUL, and a lone surrogate has no UTF-8 form.
_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


def user_key(user_id: str) -> str:
    """Over the network a user id is a secret, so only its hash is stored."""
    return hashlib.sha256(user_id.encode("utf-8", "surrogatepass")).hexdigest()


def checked_key(key: str, what: str) -> str:
    """A key is refused, not repaired: repairing could make two keys one."""
    if len(key) > MAX_KEY_LENGTH or _UNSTORABLE.search(key):
        raise StoreError(plain("store.bad_key", what=plain(f"store.keys.{what}"), limit=MAX_KEY_LENGTH))
    return key


def storable(text: str) -> str:
    return _UNSTORABLE.sub("\ufffd", text)


def reply_json(reply: Reply) -> str:
    try:
        return to_json(reply)
    except ValueError:  # a lone surrogate, as from half an emoji that the reply echoes
        return to_json(from_json(Reply, storable(json.dumps(asdict(reply), ensure_ascii=False))))
