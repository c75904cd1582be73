"""The client for OpenAI-compatible servers, and web search."""
