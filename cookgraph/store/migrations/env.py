"""Alembic's entry point. The caller owns the connection and its transaction."""

from alembic import context

context.configure(**context.config.attributes)
context.run_migrations()
