"""Conversations, memory, documents and the token ledger."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Double, Integer, Text

revision = "0001"
down_revision = None


def upgrade() -> None:
    serial = BigInteger().with_variant(Integer, "sqlite")
    op.create_table(
        "conversations",
        Column("user_key", Text, primary_key=True),
        Column("session_id", Text, primary_key=True),
        Column("title", Text, nullable=False),
        Column("state", Text, nullable=False),
        Column("updated_at", Double, nullable=False),
    )
    op.create_table(
        "turns",
        Column("id", serial, primary_key=True),
        Column("user_key", Text, nullable=False),
        Column("session_id", Text, nullable=False),
        Column("said", Text, nullable=False),
        Column("reply", Text, nullable=False),
    )
    op.create_index("turns_by_conversation", "turns", ["user_key", "session_id", "id"])
    op.create_table(
        "facts",
        Column("user_key", Text, primary_key=True),
        Column("member", Text, primary_key=True),
        Column("relation", Text, primary_key=True),
        Column("target", Text, primary_key=True),
        Column("noted_at", Double, nullable=False),
    )
    op.create_table(
        "documents",
        Column("user_key", Text, primary_key=True),
        Column("name", Text, primary_key=True),
        Column("body", Text, nullable=False),
    )
    op.create_table(
        "model_calls",
        Column("id", serial, primary_key=True),
        Column("user_key", Text, nullable=False),
        Column("session_id", Text, nullable=False),
        Column("purpose", Text, nullable=False),
        Column("model", Text, nullable=False),
        Column("prompt_tokens", BigInteger, nullable=False),
        Column("completion_tokens", BigInteger, nullable=False),
        Column("estimated", Boolean, nullable=False),
        Column("called_at", Double, nullable=False),
    )
    op.create_index("model_calls_by_conversation", "model_calls", ["user_key", "session_id"])
    op.create_table(
        "daily_tokens",
        Column("day", Integer, primary_key=True, autoincrement=False),
        Column("user_key", Text, primary_key=True),
        Column("tokens", BigInteger, nullable=False),
    )
