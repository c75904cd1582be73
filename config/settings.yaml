# The settings that you change. docs/settings.md lists them all, with their defaults.
# .env and the environment win over this file. Keys and passwords belong in .env, which git ignores.
# Write each section once. For example, web.mode and llm.daily_tokens:

# web:
#   mode: auto
# llm:
#   daily_tokens: 200000
