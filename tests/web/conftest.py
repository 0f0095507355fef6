from functools import partial

import pytest
from web import visitor

from laddergram import create_app
from laddergram.web.documents import view


@pytest.fixture(scope="session")
def client():
    app = create_app()
    app.testing = True  # What would be a 500 is raised instead.
    return app.test_client()


@pytest.fixture(scope="session")
def visit(client):
    return partial(visitor.visit, client)


@pytest.fixture(scope="session")
def editor(visit):
    """/worksheets with two small sheets. The app keeps no state, so every test can start from this one page."""
    return visit("/worksheets", grade="1", count="2", rungs="3", seed="1", no_key="1")


@pytest.fixture
def no_preview(monkeypatch):
    """Drawing the preview is most of the time that a request takes."""
    monkeypatch.setattr(view, "preview", lambda *_: view.Preview())
