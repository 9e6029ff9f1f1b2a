"""What PDF readers do to a text, and what no text may do to the reader."""

import textwrap
import unicodedata
from random import Random

import pytest

from paravent.engine.registry import all_games
from paravent.engine.sheets.proofreading import typed_character
from paravent.language import InvalidInputError
from tests.fuzz.mutations import spoiled_text
from tests.stat_blocks.pasting import causes, foes, only, reading
from tests.stat_blocks.test_books import ALTERNATIVE, V7

CHAPTER = f"{ALTERNATIVE} Il siffle.\n\n{V7}"


def gist(text):
    found = foes("simulacres", text).items()
    return {name: foe.sheet | {"notes": foe.sheet["notes"].split()} for name, foe in found}


@pytest.mark.parametrize(
    "copy",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace(" :", "\u202f:").replace("[A] PV", "[A]\u00a0PV"),
        lambda text: unicodedata.normalize("NFD", text),
        lambda text: text.replace("ffl", "ﬄ"),
        lambda text: text.replace("Perception", "Percep-\ntion").replace("tombée", "tom\u00ad\nbée"),
        lambda text: text.replace("Puissance G", "Puissance \uf047").replace("Précision J", "Précision ✦"),
        lambda text: text.replace("Armure :\n", "\nPage 12\n\fArmure :\n"),
        lambda text: text.replace("    11\n", "41\n\f    11\n"),
        lambda text: "\n".join(f"> {line}" for line in text.split("\n")),
    ],
)
def test_a_copy_reads_as_the_original(copy):
    assert copy(CHAPTER) != CHAPTER
    assert gist(copy(CHAPTER)) == gist(CHAPTER)


def test_lines_may_break_anywhere():
    for width in range(20, 120):
        assert gist(textwrap.fill(ALTERNATIVE, width, break_on_hyphens=False)) == gist(ALTERNATIVE), width


@pytest.mark.parametrize("header", ["{}\nBêtes du Nord\n", "Bêtes du Nord | {}\n", "\fBêtes du Nord\n{}\n"])
def test_running_headers_are_left_out_and_named(header):
    text = CHAPTER.replace("Pendu", header.format(30) + "Pendu").replace(
        "    8+", header.format(31) + "    8+"
    )
    assert gist(text) == gist(CHAPTER)
    assert "Bêtes du Nord" in reading("simulacres", text).doubts[0].render("fr")


def test_a_column_of_labels_then_one_of_values():
    text = "Pendu\nCombat\nPerception\nPV\nDégâts\n\n6\n3\n8\n[D] PV"
    sheet = only("simulacres", text).sheet
    assert [sheet[x] for x in ("combat", "perception", "pv")] == [6, 3, 8]
    assert causes(reading("simulacres", text)) == ["torn"]


def test_a_chapter_in_any_layout_gives_back_its_numbers():
    random = Random(14)
    fields = {"combat": "Combat", "perception": "Perception", "pv": "PV", "ps": "PS", "reserve": "Réserve"}
    for _ in range(60):
        after_name, colon, between = (
            random.choice(x) for x in ([" : ", "\n", " — "], [" ", " : ", " :\n"], " \n,")
        )
        order, text, written = random.sample(list(fields), 5), "", {}
        for name in random.sample(["Yéti", "Chien de combat", "Ver 3", "Mère des PS", "Œil volant"], 4):
            written[name] = {
                x: random.randint(3, 5) for x in order if x != "reserve" or random.random() < 0.6
            }
            values = f"{between} ".join(f"{fields[x]}{colon}{value}" for x, value in written[name].items())
            text += name + after_name + values + random.choice([".\n", "\n\n", "\nIl mord.\n"])
        if "Mère des PS" in written and after_name != "\n":
            continue
        read = {name: foe.sheet for name, foe in foes("simulacres", text).items()}
        assert list(read) == list(written), text
        assert {name: {x: read[name][x] for x in written[name]} for name in read} == written, text


SOUND = {
    "simulacres": f"{CHAPTER}Garde : PNJ fort, Sabre test 10, Cuir 0/2, Torse. Acolyte Survie 2\nSorts : Zap",
    "imputrescibles": "Bob : FOR 4, AGI 3\nCompétences : Lasso +2\nArmes : Bolas\nZed\nFOR 2 Mort-vivant",
    "evolution1": "Bob : Classe 2, Vigueur 4 (Force) Compétences : Bagarre / Rue 4g2+4, Tir 3. Fusil × 2",
    "evolution2": "Bob : Génie 2 (Instinct +2), Hargne 3 Université / Sciences (Physique) 3d6+8, Musc 2",
    "virrouge": "Bob : 12 PV · PE 7/9 · PHY 13 Tir 50 [7/96] (2 PE) Race : Bête\nÉquipement : Jumelles, Clou",
}


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_a_spoiled_text_gives_sheets_that_a_table_takes_or_a_known_error(game):
    random, refusals = Random(game.id), []
    for _ in range(80):
        text = spoiled_text(random, spoiled_text(random, SOUND[game.id]))
        try:
            found = reading(game.id, text)
        except InvalidInputError as refusal:
            refusals.append(refusal.code)
            continue
        for foe in found.foes:
            typed_character(game, game.rules_type(), "", foe.sheet)
            assert 0 < len(foe.name) <= 80
        assert all(warning.render("fr") for warning in found.warnings)
    assert set(refusals) <= {"nothing-found"}
    assert len(refusals) < 40
