"""The workbook page, and keeping clear of earlier sheets."""

from io import BytesIO

from pypdf import PdfReader
from web.visitor import Page, upload, visit

from laddergram import make_workbook
from laddergram.printing.typesetter import NativeTypst


def words_of(page):
    return [[sheet["start"], *(rung["word"] for rung in sheet["rungs"])] for sheet in page.sheets]


def clues_of(page):
    return {rung["clue"] for sheet in page.sheets for rung in sheet["rungs"]}


def test_a_seed_gives_the_librarys_book_and_a_new_title_keeps_its_ladders_and_edits(client, recwarn):
    page = visit(client, "/workbook", grade=2, weeks=2, seed=5)
    expected = [sheet.words for sheet in make_workbook(grade=2, weeks=2, seed=5)]
    page = page.send(clue_1="Mine.", seed="5").send(book="Room <b>12</b>")
    assert words_of(page) == expected
    assert len(page.preview) == 2  # The cover, and the first sheet.
    pages = [one.extract_text() for one in PdfReader(BytesIO(page.send(download="pdf").response.data)).pages]
    assert "Room <b>12</b>" in pages[0]
    assert "Mine." in pages[6]
    assert len(pages) == 6 + 10 + 2 + 1  # The certificate has a blank back.


def test_another_ladder_keeps_its_day_its_topic_and_the_books_rules(client):
    for choice in ({"grade": "K"}, {"grade": "3"}, {"sequence": "ufli"}):
        page = visit(client, "/workbook", weeks=2, days=3, seed=1, **choice).send(day="4")
        changed = page.send(action="other-ladder")
        assert [i for i, words in enumerate(words_of(changed)) if words != words_of(page)[i]] == [4]
        assert [changed.sheets[4][key] for key in ("week", "day", "skill")] == [2, 2, page.sheets[4]["skill"]]
        week = [word for words in words_of(changed)[3:] for word in words[1:]]
        assert len(set(week)) == len(week)


def test_a_saved_book_opens_as_the_same_book(client):
    page = visit(client, "/workbook", grade=1, weeks=2, days=2, book="Owls")
    saved = page.send(download="json").response.data.replace(b'"book": "Owls"', b'"book": "Larks"', 1)
    opened = visit(client, "/workbook", weeks=1).send(sheet_file=upload(saved, "book.json"))
    assert words_of(opened) == words_of(page)
    assert [opened.fields()[name] for name in ("book", "weeks", "days", "grade")] == ["Larks", "2", "2", "1"]


def test_each_page_keeps_clear_of_an_earlier_file_until_told_to_forget_it(client):
    for address, size in (("/workbook", {"weeks": 1}), ("/worksheets", {})):
        page = visit(client, address, grade=2, seed=1, **size)
        later = page.send(avoid_file=upload(page.send(download="json").response.data, "old.json"))
        assert "5 earlier sheets" in later.text("avoiding")
        assert not clues_of(later) & clues_of(page)
        assert words_of(later.send(action="forget-avoided")) == words_of(page)


def test_too_large_a_book_is_refused_with_the_limit(client):
    page = visit(client, "/workbook", weeks=52, days=6)
    assert (page.status, page.text("alert")) == (
        400,
        "That is 312 sheets, and the limit for a book is 260. Try 43 weeks.",
    )


def test_running_out_of_memory_gives_a_message_and_loses_nothing(client, monkeypatch):
    page = visit(client, "/workbook", weeks=1)
    usual = NativeTypst.run

    def run(self, template, content, kind, ppi):
        if kind == "pdf":
            raise MemoryError
        return usual(self, template, content, kind, ppi)

    monkeypatch.setattr(NativeTypst, "run", run)
    refused = page.send(download="pdf")
    assert "not enough memory" in refused.text("alert")
    assert refused.sheets == page.sheets


def test_an_edit_leaves_out_only_the_pictures_that_the_browser_says_it_has(client):
    page = visit(client, "/workbook", grade="1", weeks="1", days="3", seed="1")
    held = {"Laddergram-Pictures": page.tree.xpath("string(//@data-pictures)")}

    def pictures(headers, **changes):
        answer = Page(client, client.post("/workbook", data=page.fields() | changes, headers=headers))
        return [picture.get("src") for picture in answer.tree.xpath("//*[@id='viewer']//img")]

    first, second, third, cover, sheet = pictures({}, **{"clue-1": "Our own clue."})
    assert None not in (first, second, third, cover, sheet)
    assert pictures(held, **{"clue-1": "Our own clue."}) == [first, None, None, None, sheet]
    for change in ({"support": "high"}, {"book": "The Owls"}, {"day": "1"}):
        assert pictures(held, **change) == pictures({}, **change)
