"""A browser with no JavaScript: it reads a page, and sends its forms as they stand."""

import json
from io import BytesIO

import lxml.html


class Page:
    def __init__(self, client, response):
        self.client, self.response, self.status = client, response, response.status_code
        self.tree = lxml.html.fromstring(response.text if response.mimetype == "text/html" else "<p>")

    def text(self, name=None):
        """The text of the element with an id, or of the whole page."""
        return " ".join((self.tree.get_element_by_id(name) if name else self.tree).text_content().split())

    def fields(self, form=0):
        typed = dict(self.tree.forms[form].form_values())
        areas = self.tree.forms[form].iter("textarea")  # A browser drops the line break that follows the tag.
        return typed | {area.name: area.value.removeprefix("\n") for area in areas}

    def send(self, form=0, **changes):
        """Press a button, after changing some fields. `clue_1` stands for the field `clue-1`."""
        fields = self.fields(form) | {name.replace("clue_", "clue-"): value for name, value in changes.items()}
        target = self.tree.forms[form]
        if target.method == "POST":
            return Page(self.client, self.client.post(target.action, data=fields))
        return visit(self.client, target.action, **fields)

    @property
    def sheets(self):
        return json.loads(self.fields()["sheets"])["sheets"]

    @property
    def preview(self):
        return self.tree.xpath("//*[@id='preview']/img/@src")


def visit(client, address, **fields):
    return Page(client, client.get(address, query_string=fields or None, follow_redirects=True))


def upload(data, name):
    return BytesIO(data), name


def sheet_file(title="Pets", clue="A small bed.", word="cot", sheets=1, rungs=1):
    rung = {"word": word, "moves": ["change-second"], "instruction": "Change the second letter.", "clue": clue}
    sheet = {"title": title, "grade": "K", "start": "cat", "rungs": [rung] * rungs}
    return upload(json.dumps({"format": 1, "sheets": [sheet] * sheets}).encode(), "saved.json")
