"""A ladder that the teacher wrote, and changing a word of one of ours."""

import json
from dataclasses import replace

import pytest
from documents import document, saved
from sheet_oracle import faults
from web.visitor import visit
from worksheets.sheet_samples import as_saved

from laddergram import LaddergramError, check_sheets, create_app, make_chains, make_sheets
from laddergram.languages.loading import load_lexicon
from laddergram.reading.ladders import parse_ladder
from laddergram.recipes.editing import with_sheet
from laddergram.recipes.swapping import other_words
from laddergram.sheets.sheet import SheetFile
from laddergram.web.documents import view

WORDS = ["cold", "cord", "card", "ward", "warm"]


@pytest.mark.parametrize(
    "text",
    [
        "cold\ncord\n\ncard\nward\nwarm\n",
        "From Cold to Warm\n1. COLD\n2. CORD\n3. CARD\n4. WARD\n5. WARM",
        "cold -> cord -> card -> ward -> warm",
        "cold, cord, card, ward, warm",
        "cold cord card ward warm",
        "Word,Clue\ncold,\ncord,\ncard,\nward,\nwarm,",
        "```csv\nMine,\nClue,Word,Done\n,cold,yes\nA string,cord,\n,card\n,ward\n,warm\n```",
        "Start word: cold\ncord\ncard\nward\nwarm",
    ],
)
def test_the_ways_to_type_a_ladder(text):
    assert parse_ladder(text, "it").words == WORDS


@pytest.mark.parametrize("line", ["cord: Thin, long", "cord - Thin, long", 'cord,"Thin, long"', "cord\tThin, long"])
def test_the_ways_to_type_a_clue(line):
    assert parse_ladder(f"cold\n{line}", "it").entries[1] == ("cord", "Thin, long")


@pytest.mark.parametrize(
    ("text", "error"),
    [("cold", "at least one more"), ("cold\nice cream", "line 2: 'ice cream'"), ("cat\nhat\n" * 51, "limit of 100")],
)
def test_what_is_no_ladder_is_refused(text, error):
    with pytest.raises(LaddergramError, match=error):
        parse_ladder(text, "it")


def test_her_order_and_clues_are_kept_and_the_rest_is_filled_in(run, tmp_path):
    (tmp_path / "mine.docx").write_bytes(saved(document("moon", "mood: How you feel.", "food", "fool", "foolish")))
    (sheet,) = json.loads(run("worksheet", "--ladder", tmp_path / "mine.docx", "--json").stdout)["sheets"]
    assert [rung["word"] for rung in sheet["rungs"]] == ["mood", "food", "fool", "foolish"]
    assert [sheet["rungs"][0][key] for key in ("instruction", "clue")] == ["Change the last letter.", "How you feel."]
    assert all(rung["clue"] for rung in sheet["rungs"])
    assert list(faults(sheet)) == []


def test_a_step_that_no_move_fits_is_named_and_its_bridge_works():
    with pytest.raises(LaddergramError, match="Rung 2: no move leads from CAT to DOG") as refusal:
        make_sheets(ladder=["hat", "cat", "dog"], grade=1)
    bridge = str(refusal.value).partition("Put ")[2].removesuffix(" between them.").split(", ")
    (sheet,) = make_sheets(ladder=["hat", "cat", *bridge, "dog"], grade=1)
    assert list(faults(*as_saved([sheet]))) == []


def test_a_word_typed_twice_is_no_step():
    with pytest.raises(LaddergramError, match="Rung 2: HAT follows itself"):
        make_sheets(ladder=["cat", "hat", "hat"])


def test_an_unknown_word_is_named_with_the_nearest_and_may_be_kept():
    with pytest.warns(UserWarning, match="no clue for 'wond'"):
        (sheet,) = make_sheets(ladder=["pond", "wond", "wind"])
    (fault,) = check_sheets([sheet])
    assert (sheet.words, fault.rung, fault.kind) == (["pond", "wond", "wind"], 1, "unknown-word")
    assert "WOND is not known. The nearest word is " in fault.message


def test_her_chain_gets_its_boxes_and_steps():
    (chain,) = make_chains(ladder=["ship", "shop", "chop", "chip"])
    assert [box.grapheme for box in chain.rungs[0].boxes] == ["sh", "o", "p"]
    assert [rung.instruction for rung in chain.rungs[:2]] == ["Change the vowel sound.", "Change the first sound."]
    assert check_sheets([chain]) == []
    assert {fault.kind for fault in check_sheets([replace(chain, taught="sh i o p")])} == {"untaught"}
    with pytest.raises(LaddergramError, match=r"CAT to HOT does not change exactly one sound\. Put (HAT|COT) between"):
        make_chains(ladder=["cat", "hot"])


def test_an_unknown_word_in_a_chain_is_not_known_and_still_fits_its_move():
    with pytest.warns(UserWarning, match="sounds of 'vap' are not known"):
        chains = make_chains(ladder=["cap", "vap", "van"])
    assert [fault.kind for fault in check_sheets(chains)] == ["unknown-word"]


@pytest.mark.parametrize("made", [{"grade": 1}, {"grade": 4}, {"grade": "K", "pictures": True}])
def test_every_word_that_is_offered_leaves_a_sound_sheet(made):
    (sheet,) = make_sheets(rungs=5, seed=2, **made)
    offered = (new for place in range(6) for new in other_words(load_lexicon(), sheet, place).values())
    changed = [with_sheet(SheetFile((sheet,)), 0, new).sheets[0] for new in offered]
    assert changed
    assert (check_sheets(changed), [fault for one in as_saved(changed) for fault in faults(one)]) == ([], [])


@pytest.fixture
def client(monkeypatch):
    monkeypatch.setattr(view, "preview", lambda *_: view.Preview())
    return create_app().test_client()


@pytest.mark.parametrize("address", ["/worksheets", "/phonics"])
def test_the_page_takes_her_ladder_and_changes_a_word_to_one_that_fits_both_neighbours(client, address):
    page = visit(client, address, grade="2", ladder="cat\nhat\nmat: Wipe your feet.\nmap")
    page = page.send(title="Mine").send(action="words-0.1")
    offered = [button.text for button in page.tree.xpath("//*[@id='other-words']/button")]
    assert "bat" in offered
    assert all(word.endswith("at") for word in offered)
    (sheet,) = page.send(action="word-0.1-bat").sheets
    assert [rung["word"] for rung in sheet["rungs"]] == ["bat", "mat", "map"]
    assert (sheet["title"], sheet["rungs"][1]["clue"]) == ("Mine", "Wipe your feet.")
    assert page.send(ladder="cat\nhat\nmat\nman").sheets[0]["title"] == "Mine"
