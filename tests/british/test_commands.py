"""--language and --year."""

import json
from dataclasses import replace

import pytest
from pypdf import PdfReader

import laddergram
from laddergram.recipes.remaking import remake
from laddergram.recipes.worksheet import WorksheetSettings
from laddergram.sheets.sheet import SheetFile

A4, LETTER = (595, 842), (612, 792)
SMALL = ("--rungs", 2, "--seed", 1, "--no-key")


def paper_of(path):
    box = PdfReader(path).pages[0].mediabox
    return round(box.width), round(box.height)


def sheet_from(run, *options):
    return json.loads(run("worksheet", *options, *SMALL, "--json").stdout)["sheets"][0]


@pytest.mark.parametrize(("year", "grade"), [("R", "K"), ("reception", "K"), ("1", "1"), ("Y2", "2"), ("6", "5")])
def test_a_year_has_the_grade_that_teaches_its_spellings(run, year, grade):
    sheet = sheet_from(run, "--year", year)
    assert (sheet["grade"], sheet["language"]) == (grade, "en-GB")


def test_a_named_language_outranks_the_years(run):
    assert "language" not in sheet_from(run, "--year", 4, "--language", "en_us")


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("worksheet --year 7", "Choose from R, 1, 2, 3, 4, 5, 6."),
        ("worksheet --year 3 --grade 2", "Leave out --grade, or --year."),
        ("worksheet --year 1 --start cat --goal elephant", "in year 1."),
        *(
            (f"{name} --language fr", "Choose from en-US, en-GB, es.")
            for name in ("worksheet", "phonics", "play", "stats")
        ),
        ("solve cat dog --language fr", "Choose from en-US, en-GB, es."),
    ],
)
def test_a_refusal_names_the_choices(run, command, message):
    done = run(*command.split())
    assert done.exit_code == 2
    assert message in done.stderr


def test_a_saved_sheet_keeps_its_language_and_so_its_paper(run, tmp_path):
    saved, printed = tmp_path / "a.json", tmp_path / "a.pdf"
    run("worksheet", "--language", "en-GB", "--start", "mud", "--goal", "mum", *SMALL, "-o", saved)
    assert run("check", saved).exit_code == 0
    run("print", saved, "--no-key", "-o", printed)
    assert paper_of(printed) == A4
    laddergram.save_sheets(laddergram.load_sheets(saved), printed, paper="letter", key=False)
    assert paper_of(printed) == LETTER


def test_a_british_list_with_no_language_gets_a_note(run, tmp_path):
    (words := tmp_path / "week.txt").write_text("colour\ngrey\nrain\n")
    assert (
        "(COLOUR, GREY). For sheets to match, try --language en-GB."
        in run("worksheet", "--words", words, "--json").stderr
    )
    for named in (("--language", "en-GB"), ("--language", "en-US"), ("--year", 4)):
        assert "try --language" not in run("worksheet", "--words", words, *named, "--json").stderr
    words.write_text("color\ngray\nrain\n")
    assert "try --language" not in run("worksheet", "--words", words, "--json").stderr


def test_british_words_on_a_list_in_capitals_are_not_taken_for_names(tmp_path):
    (words := tmp_path / "week.txt").write_text("Colour\nGrey\nCentre\nRain\nLondon\nRecognise(ed)\n")
    sheets, _ = laddergram.make_list_sheets(words, year=4, seed=1)
    assert {name for sheet in sheets for name in sheet.names} == {"london"}
    assert "recognised" in sheets[0].word_bank


@pytest.mark.parametrize("language", ["en-US", "en-GB"])
@pytest.mark.parametrize(
    "ladder",
    ["prey grey grew", "tray gray grab", "ace axe awe", "cage café cake", "ape app apt", "day yay yap"],
)
def test_a_player_may_type_either_spelling_and_everyday_words(run, language, ladder):
    start, *typed = ladder.split()
    done = run("play", start, typed[-1], "--language", language, input="\n".join(typed) + "\n")
    assert "You won" in done.stdout
    assert "Sorry" not in done.stdout


@pytest.mark.parametrize(("language", "theirs"), [("en-US", "GREY"), ("en-GB", "GRAY")])
def test_a_hint_keeps_to_the_language(run, language, theirs):
    ends = ("prey", "grew") if theirs == "GREY" else ("tray", "grab")
    done = run("play", *ends, "--language", language, input="!\n!\n?\n")
    assert "Hint: try" in done.stdout
    assert theirs not in done.stdout


def test_a_players_own_dictionary_is_not_added_to(run, tmp_path):
    (words := tmp_path / "words.txt").write_text("ace\nawe\nare\n")
    assert "AXE is not a word" in run("play", "ace", "awe", "--dict", words, input="axe\n?\n").stdout


@pytest.mark.parametrize(("language", "ending"), [("en-GB", '"full of".'), ("en-US", '"full of."')])
def test_an_instruction_has_its_full_stop_where_the_language_puts_it(language, ending):
    (ladder,) = laddergram.make_sheets(grade=4, start="help", goal="helpful", rungs=1, language=language)
    (listed,), _ = laddergram.make_list_sheets(["thankful"], grade=4, rungs=1, seed=1, language=language)
    assert ladder.rungs[0].instruction == f"Add a suffix that means {ending}"
    untrue = replace(ladder.rungs[0], instruction=ladder.rungs[0].instruction.replace("full of", "able to be"))
    faults = laddergram.check_sheets([ladder, listed, replace(ladder, rungs=(untrue,))])
    assert [(fault.sheet, fault.kind) for fault in faults] == [(3, "false-instruction")]


def test_a_script_for_a_mixed_file_has_each_chains_own_signs_and_page_number(tmp_path):
    listed, _ = laddergram.make_list_sheets(["cat", "jumping", "street"], rungs=1, seed=1)
    american, british = (laddergram.make_chains(skill="short-a", language=tag, seed=1) for tag in ("en-US", "en-GB"))
    laddergram.save_sheets([*listed, *american, *british], tmp_path / "a.txt", script=True)
    _, first, second = (tmp_path / "a.txt").read_text("utf-8").split("Teacher's script")
    assert len(listed) > 1
    assert all(text in first for text in ("Sheet 2.", "/\u0103/"))
    assert all(text in second for text in ("Sheet 3.", "/a/"))


def test_another_ladder_for_a_sheet_keeps_its_language():
    sheets = [sheet for tag in ("en-US", "en-GB") for sheet in laddergram.make_sheets(rungs=2, language=tag)]
    assert remake(SheetFile(tuple(sheets)), 1, WorksheetSettings()).sheets[1].language == "en-GB"


def test_a_teachers_own_word_is_not_reworded_in_the_title():
    (sheet,) = laddergram.make_sheets(year=4, title="Cookie Colors", rungs=3, seed=1)
    assert sheet.title == "Cookie Colors"
