"""Small dictionary files."""

import pytest


@pytest.fixture
def word_file(tmp_path):
    """Writes a dictionary file, and gives its path."""

    def write(*words):
        path = tmp_path / "words.txt"
        path.write_text("\n".join(words), "utf-8")
        return path

    return write


@pytest.fixture
def pets(word_file):
    """Two ladders of 3 steps join CAT to DOG, and none joins it to EMU."""
    return word_file("cat", "cot", "cog", "dot", "dog", "emu", "act", "coat")
