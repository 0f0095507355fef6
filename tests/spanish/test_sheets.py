"""Every kind of sheet in Spanish, against an oracle that knows only the instructions' wording."""

import json
from dataclasses import replace
from itertools import pairwise

import pytest
from pylabeador import syllabify
from pypdf import PdfReader
from spanish.spanish_oracle import differing, is_true, removals

from laddergram import (
    check_sheets,
    load_sheets,
    make_chains,
    make_list_sheets,
    make_sheets,
    make_workbook,
    save_sheets,
)
from laddergram.languages.clues import clues_for
from laddergram.languages.loading import load_lexicon
from laddergram.printing.directions import meanings_in
from laddergram.reading.lists.reader import parse_spelling_list
from laddergram.reading.taught import parse_taught

SPANISH = load_lexicon("es")

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")


def as_text(sheets, folder, **style):
    return save_sheets(sheets, folder / "sheet.txt", **style)[0].read_text("utf-8")


def kinds_of_fault(sheet):
    return [fault.kind for fault in check_sheets([sheet])]


@pytest.mark.parametrize("grade", "K12345")
def test_every_instruction_is_true_and_no_step_only_changes_gender_or_number(grade):
    sheets = make_sheets(language="es", grade=grade, count=12, seed=1)
    steps = [(before, rung) for sheet in sheets for before, rung in zip(sheet.words, sheet.rungs, strict=False)]
    verdicts = [(is_true(rung.instruction, before, rung.word), before, rung.word) for before, rung in steps]
    assert [step for step in verdicts if step[0] is False] == []
    assert sum(verdict is True for verdict, *_ in verdicts) > len(steps) / 3
    assert not any(rung.word in SPANISH[before].forms or before in SPANISH[rung.word].forms for before, rung in steps)
    assert check_sheets(sheets) == []


@pytest.mark.parametrize(
    ("before", "after", "instruction"),
    [
        ("papa", "papá", "Agrega una tilde."),
        ("sábana", "sabana", "Quita la tilde."),
        ("mano", "maño", "Cambia la tercera letra."),
        ("pato", "zapato", "Agrega una sílaba al principio."),
        ("casa", "cabo", "Cambia la última sílaba."),
        ("papel", "papa", "Cambia la última sílaba."),
        ("chico", "choco", "Cambia la primera vocal."),
        ("queso", "quiso", "Cambia una letra."),
        ("gato", "gatito", "Forma una palabra con el sufijo -ito."),
        ("casa", "casita", "Forma una palabra con el sufijo -ita."),
        ("cocinero", "cocina", "Quita -ero y escribe la palabra base."),
        ("hablador", "hablar", "Quita -dor y escribe la palabra base."),
        ("panadero", "pan", "Quita -ero y escribe la palabra base."),
        ("florero", "flor", "Quita el sufijo -ero."),
        ("hacer", "deshacer", "Agrega el prefijo des-."),
    ],
)
def test_a_step_gets_the_instruction_that_a_teacher_would_give(before, after, instruction):
    (sheet,) = make_sheets(language="es", ladder=[before, after])
    assert sheet.rungs[0].instruction == instruction


@pytest.mark.parametrize("ladder", [["gato", "gata"], ["gato", "gatos"], ["flor", "flores"]])
def test_a_change_of_gender_or_number_alone_is_no_step(ladder):
    (sheet,) = make_sheets(language="es", ladder=ladder)
    assert "wrong-move" in kinds_of_fault(sheet)


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"instruction": "Quita la quinta letra."}, "false-instruction"),
        ({"instruction": "Cambia la última sílaba."}, "false-instruction"),
        ({"instruction": "Agrega una tilde."}, "false-instruction"),
        ({"clue": "Pon los platos en las mesas."}, "clue-holds-answer"),
        ({"clue": "Ahí dejó la cerveza."}, "unfit-word"),
    ],
)
def test_check_judges_spanish_instructions_and_clues(change, fault):
    (sheet,) = make_sheets(language="es", ladder=["masa", "mesa"])
    assert kinds_of_fault(replace(sheet, rungs=(replace(sheet.rungs[0], **change),))) == [fault]


def test_a_beginner_writes_a_digraph_in_one_box_and_an_older_child_in_two(tmp_path):
    young, older = (make_sheets(language="es", grade=grade, ladder=["noche", "coche"]) for grade in (1, 3))
    assert "     _ _ __ _\n" in as_text(young, tmp_path)
    assert "     _ _ _ _ _\n" in as_text(older, tmp_path)
    (young_pdf,), (older_pdf,) = save_sheets(young, tmp_path / "a.pdf"), save_sheets(older, tmp_path / "b.pdf")
    assert ["casilla ancha" in PdfReader(pdf).pages[0].extract_text() for pdf in (young_pdf, older_pdf)] == [
        True,
        False,
    ]


def test_a_chain_changes_one_syllable_a_step_in_what_was_taught(tmp_path):
    (path,) = save_sheets(
        make_chains(language="es", taught="vocales, m, p, s, l y t", count=5, seed=1), tmp_path / "a.json"
    )
    file = json.loads(path.read_text("utf-8"))
    assert file["format"] == 3
    for sheet in file["sheets"]:
        cuts = [sheet["start_syllables"], *(rung["syllables"] for rung in sheet["rungs"])]
        assert cuts == [syllabify(word) for word in (sheet["start"], *(rung["word"] for rung in sheet["rungs"]))]
        assert all(
            set(cut[:-1]) <= set("mpslt") and len(cut) < 3 and cut[-1] in "aeiouáéíóú" for word in cuts for cut in word
        )
        for old, new in pairwise(cuts):
            assert len(differing(old, new) or ()) == 1 or removals(old, new) or removals(new, old)
    assert check_sheets(load_sheets(path)) == []


def test_check_finds_wrong_syllables_and_untaught_letters(tmp_path):
    (path,) = save_sheets(make_chains(language="es", ladder=["casa", "masa", "mesa"]), tmp_path / "chain.json")
    file = json.loads(path.read_text("utf-8"))
    file["sheets"][0]["rungs"][0]["syllables"] = ["mas", "a"]
    file["sheets"][0]["taught"] = "a c m s"
    path.write_text(json.dumps(file))
    assert [(fault.rung, fault.kind) for fault in check_sheets(load_sheets(path))] == [
        (1, "wrong-boxes"),
        (2, "untaught"),
    ]


@pytest.mark.parametrize("lesson", range(2, 37, 3))
def test_the_sequence_implies_spanish_and_each_lesson_has_a_sound_chain(lesson):
    (sheet,) = make_chains(sequence="silabas", lesson=lesson, rungs=6, seed=lesson)
    assert (sheet.language, check_sheets([sheet])) == ("es", [])
    assert sheet.skill.startswith(f"Lección {lesson}: ")


def test_the_script_asks_which_syllable_changed(tmp_path):
    script = as_text(make_chains(language="es", ladder=["casa", "masa", "mesa", "meta"]), tmp_path, script=True)
    assert "Formen CASA. ¿Qué sílabas tiene?  [ca-sa]" in script
    assert "De MESA a META. ¿Qué sílaba cambió?  [sa → ta]" in script


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("ma me mi, pa", "m p a e i"),
        ("Aa Mm Ññ", "a m ñ"),
        ("m, p y s", "m p s"),
        ("w x y z", "w x y z"),
        ("que qui ce", "qu e i c:cena"),
        ("al el", "a e l cerradas"),
        ("pla", "p l a p+l"),
    ],
)
def test_what_is_taught_may_be_typed_as_letters_or_as_syllables(typed, meant):
    assert set(parse_taught(SPANISH, typed)) == set(meant.split())


def test_a_picture_ladder_has_a_picture_for_every_word():
    sheets = make_sheets(language="es", pictures=True, count=5, seed=1)
    assert all(sheet.start_picture and all(rung.picture for rung in sheet.rungs) for sheet in sheets)
    assert check_sheets(sheets) == []


def test_a_list_with_spanish_headings_and_articles_gets_its_rule_clues_and_a_sorted_bank(tmp_path):
    text = "Palabras de ortografía, semana 3\nNombre: ____\n"
    text += "El perro\nla torre\nzorro\nla gorra: Tiene visera\nñandú\nnorte\nárbol\ncarro\nbarro\narroz\ntierra\n"
    (words := tmp_path / "lista.txt").write_bytes(text.encode("cp1252"))
    page = as_text(make_list_sheets(words, language="es", grade=2, seed=1)[0], tmp_path, key=False)
    assert "Palabras de la semana: árbol, arroz, barro, carro, gorra, norte, ñandú, perro, tierra, torre, zorro" in page
    assert "se escribe con «rr»" in page
    assert "Tiene visera" in page


@pytest.mark.parametrize(
    ("plural", "singular"), [("flores", "flor"), ("luces", "luz"), ("leones", "león"), ("pantalones", "pantalón")]
)
def test_a_plural_has_the_clue_of_its_singular_and_says_that_it_is_plural(plural, singular):
    assert clues_for(SPANISH, plural)[0].text == f"{clues_for(SPANISH, singular)[0].text} (En plural.)"


def test_a_verb_in_s_is_not_clued_as_a_plural():
    assert clues_for(SPANISH, "comes") == clues_for(SPANISH, "cantas") == ()


def test_everyday_words_of_a_list_have_clues(run, tmp_path):
    (words := tmp_path / "lista.txt").write_text("miércoles\nautobús\nabuela\nchocolates\nmáquina\n", "utf-8")
    result = run("worksheet", "--language", "es", "--words", words, "--json")
    assert "que sigue al martes." in result.stdout
    assert "no clue" not in result.stderr
    assert "not known" not in result.stderr


def test_a_focus_on_accents_is_told_to_give_a_list(run):
    assert "give a spelling list" in run("worksheet", "--language", "es", "--focus", "tildes").stderr


def test_a_spanish_list_with_no_language_named_is_told_of_the_option(run, tmp_path):
    (words := tmp_path / "lista.txt").write_text("el perro\nel gato\nla vaca\nla oveja\n", "utf-8")
    assert "--language es" in run("worksheet", "--words", words, "--json").stderr


@pytest.mark.parametrize("chosen", [*({"grade": grade} for grade in "K12345"), {"sequence": "silabas"}])
def test_each_grade_has_a_workbook(chosen, tmp_path):
    book = make_workbook(language="es", weeks=3, days=2, seed=1, **chosen)
    assert (len(book), check_sheets(book)) == (6, [])
    assert "Qué es" in as_text(book, tmp_path)


def test_every_skill_and_theme_gives_a_sheet():
    for name in SPANISH.syllabus.skills:
        assert check_sheets(make_sheets(language="es", skill=name, rungs=4, seed=1)) == []
    for name in SPANISH.themes:
        assert check_sheets(make_sheets(language="es", theme=name, grade=3, rungs=8, seed=1)) == []


def test_directions_give_each_instruction_of_an_english_sheet_in_spanish_too(tmp_path):
    sheets = make_sheets(ladder=["cold", "gold", "golden"]) + make_sheets(grade=4, start="kind", goal="unkind", rungs=1)
    page = as_text(sheets, tmp_path, directions="es")
    assert "Change the first letter.\n     Cambia la primera letra.\n" in page
    assert 'Add a prefix that means "not."\n     Agrega un prefijo que signifique «no».\n' in page
    assert "Add the suffix -en.\n     Agrega el sufijo -en.\n" in page
    assert "Para la familia:" in page
    assert "Change one letter.\n     Cambia una letra.\n" in as_text(sheets, tmp_path, directions="es", support="low")


def test_every_english_meaning_has_its_spanish():
    assert {*load_lexicon().meanings.values(), *load_lexicon("en-GB").meanings.values()} == set(meanings_in("es"))


def test_a_sheet_with_directions_stays_on_one_page(tmp_path):
    words = "decision vision invention direction evaporation temperature attention collection explosion division"
    sheets = [
        *make_sheets(grade=1, count=2, seed=1),
        *make_sheets(grade=5, parts="un- -ful -ness", count=3, seed=1),
        *make_sheets(pictures=True, seed=1),
        *make_list_sheets(words.split(), grade=5, seed=1)[0],
    ]
    (path,) = save_sheets(sheets, tmp_path / "both.pdf", directions="es", support="high", key=False)
    assert ["Para la familia" in page.extract_text() for page in PdfReader(path).pages] == [True] * 7


@pytest.mark.parametrize(
    "text",
    [
        "el perro\nla vaca\nlos patos",
        "El perro\nLa vaca\nLos patos",
        "Semana 2\n1. el perro\n2. la vaca\n3. los patos",
        "Palabra\tPista\nel perro\tLadra mucho\nla vaca\tDa leche\nlos patos\tDicen cuac",
        "Vocabulario\nel perro: un animal que ladra\nla vaca: da leche\nlos patos: dicen cuac",
    ],
)
def test_an_article_stays_with_its_word_as_the_list_is_read(text):
    assert [entry.word for entry in parse_spelling_list(text.encode(), "lista").entries] == [
        "el perro",
        "la vaca",
        "los patos",
    ]


def test_the_picture_by_the_title_never_shows_an_answer():
    sheets = make_sheets(language="es", grade=1, theme="animales", count=20, seed=1)
    assert sum(bool(sheet.art) for sheet in sheets) > 10
    assert [sheet.art for sheet in sheets if sheet.art and sheet.art in [rung.picture for rung in sheet.rungs]] == []
