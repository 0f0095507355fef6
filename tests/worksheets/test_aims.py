"""A sheet teaches what its label says. The expected values here are worked out from the letters alone."""

import re
from dataclasses import replace
from itertools import pairwise

import pytest

import laddergram
from laddergram import make_sheets
from laddergram.engine.audience import for_grade
from laddergram.languages.loading import load_lexicon
from laddergram.recipes.study import with_meanings
from laddergram.sheets.aims import sounds_aim
from laddergram.sheets.sheet import AimKey

NOT_LONG_A = {"said", "again", "says", "air", "hair", "fair", "pair", "chair", "stair"}


def answers(sheet):
    return [rung.word for rung in sheet.rungs]


def kinds(sheet):
    return {fault.kind for fault in laddergram.check_sheets([sheet])}


def ladder(words, aim):
    start, *rest = words.split()
    rungs = tuple(laddergram.Rung(word, ("change-one",), "Do it.", "A word.") for word in rest)
    return laddergram.Sheet("Test", "3", start, rungs, aim=aim)


@pytest.mark.parametrize("seed", range(3))
def test_a_week_on_a_skill_practises_it_soon_often_and_fairly(seed):
    week = laddergram.make_sheets(skill="ai-ay", grade=3, count=5, rungs=8, seed=seed)
    for sheet in week:
        shows = [bool(re.search("ai|ay", word)) for word in answers(sheet)]
        assert sum(shows) >= 5
        assert any(shows[:2])
        assert NOT_LONG_A.isdisjoint(sheet.words)
        assert sheet.skill == "Long a: ai, ay"
        assert "ay" in sheet.rule
    counts = [sum(team in word for sheet in week for word in answers(sheet)) for team in ("ai", "ay")]
    assert 3 * min(counts) >= max(counts)


def test_each_part_that_is_named_has_its_answers_and_none_is_a_look_alike():
    week = laddergram.make_sheets(grade=4, parts="un- re- dis-", count=5, seed=1)
    words = [word for sheet in week for word in answers(sheet)]
    assert all(sum(word.startswith(prefix) for word in words) >= 3 for prefix in ("un", "re", "dis"))
    assert {"uncle", "until", "unit", "under", "read", "rest", "dish"}.isdisjoint(words)


def test_an_aim_that_cannot_fill_the_length_keeps_it_and_says_so():
    with pytest.warns(UserWarning, match="too few words join up"):
        (sheet,) = laddergram.make_sheets(grade=2, focus="oy", rungs=12, seed=1)
    found = sum("oy" in word for word in answers(sheet))
    assert len(sheet.rungs) == 12
    assert sheet.aim is None
    assert re.fullmatch(f"{found} words? with oy", sheet.skill)


@pytest.mark.parametrize(
    ("words", "faults"),
    [
        ("ran rain main mail sail tail", set()),
        ("rain ran can cat hat hay", {"off-aim"}),
        ("cat can ran rain main mail", {"off-aim"}),
        ("sail said paid pail mail tail", {"look-alike"}),
    ],
)
def test_check_vets_the_aim(words, faults):
    sheet = ladder(words, AimKey("sounds", ("ai", "ay")))
    assert kinds(sheet) & {"off-aim", "look-alike"} == faults
    assert not kinds(replace(sheet, aim=None)) & {"off-aim", "look-alike"}


def test_check_finds_two_new_bases_running():
    sheet = ladder("unpack unlock unfold", AimKey("parts", ("un-",)))
    sheet = replace(sheet, rungs=tuple(replace(rung, moves=("swap-base",)) for rung in sheet.rungs))
    assert "quiz-step" in kinds(sheet)


def test_the_list_names_skills_and_themes_and_an_unknown_skill_is_refused(run):
    listing = run("worksheet", "--list").stdout
    assert all(name in listing for name in ("soft-c", "ai-ay", "weather"))
    refused = run("worksheet", "--skill", "long-q", "--json")
    assert refused.exit_code == 2
    assert "soft-c" in refused.stderr


@pytest.mark.parametrize(
    ("words", "footer"),
    [("ran rain main mail", 'Words with ai, from the unit "Long a"'), ("pan pain pail pay", "Long a")],
)
def test_a_page_with_only_some_of_its_label_says_which(tmp_path, words, footer):
    sheet = replace(ladder(words, AimKey("sounds", ("ai", "ay"))), skill="Long a")
    (path,) = laddergram.save_sheets([sheet], tmp_path / "a.txt", key=False)
    assert footer in path.read_text("utf-8").splitlines()


@pytest.mark.parametrize(
    ("options", "label"),
    [
        ({"focus": "ay ai"}, "Long a: ai, ay"),
        ({"parts": "compounds"}, "Compound words"),
        ({"focus": "cerradas", "language": "es"}, "Sílabas cerradas"),
    ],
)
def test_a_focus_that_is_one_of_the_skills_has_its_label(options, label):
    (sheet,) = make_sheets(grade=3, rungs=6, seed=1, **options)
    assert sheet.skill == label


def test_a_riddles_answer_is_no_look_alike():
    sheets = [one for seed in range(12) for one in make_sheets(grade=2, skill="oa-ow", count=5, seed=seed)]
    answers = {one.riddle.answer.lower() for one in sheets if one.riddle}
    assert len(answers) > 15
    assert answers.isdisjoint({"howl", "owl", "cow", "bow", "towel", "flower", "down", "clown", "cows", "shower"})


def test_the_british_rule_for_a_split_digraph_is_english():
    (sheet,) = make_sheets(language="en-GB", skill="a-e", rungs=4, seed=1)
    assert sheet.rule == "A split digraph makes the a say its name."


def test_the_rule_for_a_spelling_of_her_own_choice_names_its_sound():
    (sheet,) = make_sheets(grade=3, focus="dge", rungs=4, seed=1)
    assert sheet.rule == "We can spell /j/ with dge, as in edge."


def test_words_that_children_seldom_meet_are_rare_on_their_sheets():
    answers = [word for seed in range(40) for word in make_sheets(grade=1, seed=seed)[0].words[1:]]
    assert sum(word in {"cob", "fib", "fig", "jig", "peg", "cot", "cab", "pod", "rod"} for word in answers) <= 3


@pytest.mark.parametrize(("start", "tempting"), [("itch", ".itch"), ("ape", ".ape"), ("duck", ".uck")])
def test_no_step_invites_a_wrong_first_letter_that_would_be_obscene(start, tempting):
    firsts = {make_sheets(grade=2, start=start, rungs=2, seed=seed)[0].words[1] for seed in range(15)}
    assert [word for word in firsts if re.fullmatch(tempting, word)] == []


@pytest.mark.parametrize(
    ("words", "footer"),
    [("bag bug hug hut", 'Short u, from the unit "Short vowels"'), ("bug bag tag tug", "Short vowels")],
)
def test_a_page_on_short_vowels_that_has_only_one_names_it(tmp_path, words, footer):
    sheet = replace(ladder(words, AimKey("sounds", ("short-vowels",))), skill="Short vowels")
    (path,) = laddergram.save_sheets([sheet], tmp_path / "a.txt", key=False)
    assert footer in path.read_text("utf-8").splitlines()


@pytest.mark.parametrize(("focus", "ending"), [("er", "farmer teacher warmer"), ("y:happy", "sadly badly slowly")])
def test_a_sheet_on_a_spelling_keeps_out_the_words_that_have_it_only_in_a_suffix(focus, ending):
    aim = sounds_aim(load_lexicon(), (focus,))
    assert set(ending.split()) <= aim.misleading
    assert aim.misleading.isdisjoint({"fern", "river", "happy", "baby"} & aim.words)


@pytest.mark.parametrize(
    ("focus", "rule"),
    [
        ("a_e o_e", "A silent e often makes the a or o say its name."),
        ("nk", "Listen for nk, as in"),
        ("ea", "We can spell long e with ea, as in"),
    ],
)
def test_a_rule_is_in_words_that_a_child_can_read(focus, rule):
    assert sounds_aim(load_lexicon(), tuple(focus.split())).rule.startswith(rule)


def test_a_label_of_tion_has_tion_in_its_box_of_parts():
    (sheet,) = make_sheets(grade=5, parts="-tion", seed=1)
    meanings = dict(sheet.meanings)
    assert meanings["-tion"] == meanings["-ion"]


@pytest.mark.parametrize("grade", [2, 3])
def test_no_step_before_grade_4_takes_a_suffix_off_respells_and_adds_another(grade):
    sheets = make_sheets(grade=grade, parts="-ed -ing", count=10, seed=1)
    instructions = {rung.instruction for sheet in sheets for rung in sheet.rungs}
    assert [text for text in instructions if re.search("Take away -.*, .*, then add|Find a new base", text)] == []


def test_beside_est_the_er_is_the_one_that_compares():
    sheets = make_sheets(grade=4, parts="-er -est", count=5, seed=3)
    assert {dict(sheet.meanings).get("-er", "more") for sheet in sheets} == {"more"}


def test_a_box_that_has_one_sense_of_a_suffix_has_the_pages_other_too():
    lexicon, words = load_lexicon(), "darken darker marker remark remarkable"
    moves = [(for_grade(lexicon, 4).links.move(*step),) for step in pairwise(words.split())]
    sheet = with_meanings(lexicon, None, replace(ladder(words, None), grade="4"), moves)
    assert set(dict(sheet.meanings)["-er"].split("; ")) == {"more", "a thing that"}


def test_a_sheet_that_names_un_keeps_to_whole_words():
    sheets = [sheet for seed in range(12) for sheet in make_sheets(grade=4, parts="un- re- dis-", seed=seed)]
    latin = [sum(bool(re.search("tract|rupt|vent|ject|spect|port", word)) for word in s.words) for s in sheets]
    assert max(latin) <= 2
