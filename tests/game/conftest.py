import pytest


@pytest.fixture
def play(run):
    """Plays in this process, with some lines piped in."""
    return lambda *args, typed=(): run("play", *args, input="".join(f"{line}\n" for line in typed))
