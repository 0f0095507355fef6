"""The game: choosing a puzzle, judging a guess, hints, review and practice. No input or output."""
