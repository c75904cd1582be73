"""From a Result to a Reply: evidence, citations and wording."""
