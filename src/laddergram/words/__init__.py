"""Words, and where they come from: word files, the built-in dictionaries and the vocabulary."""
