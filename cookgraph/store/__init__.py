"""Conversations, memory and the token ledger."""
